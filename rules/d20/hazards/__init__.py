"""Falls, fire, drowning and chases, and the rolls that ailments call for."""
