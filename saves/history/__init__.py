"""Finished games: their results, the dailies, and the figures that they add up to."""
