"""Completion scripts and man pages, written from the command tree, and where they are installed."""
