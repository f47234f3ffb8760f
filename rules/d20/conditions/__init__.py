"""Conditions, what they add up to, and the state in which wounds leave a creature."""
