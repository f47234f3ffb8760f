"""What every game shares in a fight: effects, and the protocol by which each game says what they do."""
