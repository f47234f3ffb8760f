"""One module for each of the scene's commands."""
