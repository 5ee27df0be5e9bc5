"""A player on a server: their tables, and the club in words."""
