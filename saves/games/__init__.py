"""The games in play."""
