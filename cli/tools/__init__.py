"""The commands that are no game's, beside their helpers."""
