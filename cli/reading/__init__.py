"""Read a line as people type it."""
