"""Palettes, sprites and stylesheets as data, and what turns them into pictures."""
