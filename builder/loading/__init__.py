"""Reading a force and all that it names, so that it can be mustered."""
