"""Read a book in any format. Each format's libraries are imported only for a file of it."""

SUFFIXES = frozenset(
    {".txt", ".text", ".epub", ".html", ".htm", ".xhtml", ".md", ".markdown", ".docx"}
)
