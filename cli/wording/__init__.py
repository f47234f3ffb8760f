"""Numbers, suggestions and faults, in the language of the output."""
