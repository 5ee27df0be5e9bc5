"""The statistics: an overview, a page for each game, the history, and the ladders."""
