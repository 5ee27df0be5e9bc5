"""The first screen: games to continue, the four games, and the rest."""
