"""Finding which army list a document is of."""
