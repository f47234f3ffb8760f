"""Poisons and diseases."""
