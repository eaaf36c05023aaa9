"""Annotated corpora, read into the same types as a user's book."""
