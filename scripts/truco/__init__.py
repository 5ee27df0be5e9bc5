"""Train Truco's `hard` bot by self-play: `python -m scripts.truco`."""
