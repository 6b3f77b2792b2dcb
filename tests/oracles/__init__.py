"""Second opinions on the odds, written from the rulebook and sharing no combat code with the product."""
