"""Who is in a book, and where each of them is mentioned."""
