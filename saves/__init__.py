"""A player's files: saved games, history, totals and settings, all in TOML."""
