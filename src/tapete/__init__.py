"""Tapete: a games table for the terminal."""
