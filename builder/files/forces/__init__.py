"""Forces and collections, from their files and back."""
