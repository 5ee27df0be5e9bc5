"""Playing in plain lines, for screen readers, slow links and pipes."""
