"""The day's challenges, the same for everyone."""
