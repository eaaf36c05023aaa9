"""The little English grammar that quoth needs: words, their classes, and speech tags."""
