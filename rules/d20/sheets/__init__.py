"""A creature's numbers and attacks, as the books print them."""
