"""`tapete serve`. The server speaks SSH and holds the shared tables; each player's app runs in a
process of its own, on a pty.
"""
