"""The way in by browser: a page, and a socket that carries a session to it."""
