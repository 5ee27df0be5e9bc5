"""Standing up to real terminals. All use of Textual's private API is in this package."""
