"""Solves the last round of hold'em between two players, from both of their ranges."""
