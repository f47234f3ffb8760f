"""The module of the command."""
