"""A creature in a fight, and what effects and time do to its health."""
