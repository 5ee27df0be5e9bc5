"""A review, as a player is told it."""
