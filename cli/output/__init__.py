"""Show a result to people, or to scripts."""
