"""Each command's view, and what they share."""
