"""All that talks to a terminal."""
