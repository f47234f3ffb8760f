"""From two fighters to the blows that one strikes."""
