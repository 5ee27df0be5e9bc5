"""Argentine Truco, for two or four."""
