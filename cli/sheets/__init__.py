"""The commands for sheets, beside their helpers."""
