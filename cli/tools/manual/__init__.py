"""The man pages, written from the command tree."""
