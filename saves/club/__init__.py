"""A server's folder: its accounts, tables, tournaments and ratings."""
