"""Poker: the duel, five-card draw and hold'em."""
