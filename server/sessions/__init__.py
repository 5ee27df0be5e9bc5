"""Who may be on the server, and what runs for them, whichever way they came in."""
