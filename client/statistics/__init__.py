"""The figures of the statistics, the history and the ladder."""
