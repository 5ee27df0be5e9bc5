"""Tournaments: signing up, their tables, and what everyone is told of them."""
