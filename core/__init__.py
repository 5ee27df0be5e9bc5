"""The rules, bots and solver: no terminal, no player's files, no clock."""
