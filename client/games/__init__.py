"""Each game in words: its scene, its aids, its form and its statistics."""
