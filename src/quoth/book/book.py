"""The text of a book and its structure."""

import os
from bisect import bisect_right
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from quoth.book.chapters import find_chapters, find_headings
from quoth.book.gutenberg import find_body, find_title
from quoth.book.paragraphs import find_paragraphs
from quoth.book.plain_text import normalise_lines, read_bytes
from quoth.book.span import Span


@dataclass(frozen=True)
class Book:
    """A whole text. Everything else points into `text` by offsets."""

    name: str
    text: str = field(repr=False)
    paragraphs: tuple[Span, ...] = field(repr=False)
    chapters: tuple[Span, ...] = field(repr=False)
    title: str = ""  # the book's own, where it gives one
    headings: tuple[str, ...] = field(default=(), repr=False)  # one for each chapter

    @classmethod
    def from_text(cls, text: str, name: str = "text") -> Self:
        """Make a book of `text`, less any byte order mark and with `\\n` line ends."""
        text = normalise_lines(text)
        body = find_body(text)
        paragraphs = tuple(find_paragraphs(text, body))
        chapters = tuple(find_chapters(text, paragraphs))
        headings = tuple(find_headings(text, paragraphs, chapters))
        return cls(name, text, paragraphs, chapters, find_title(text, body), headings)

    @classmethod
    def from_file(cls, path: str | os.PathLike[str]) -> Book:
        """Read EPUB, HTML, Markdown, DOCX or text. The book's name is the file's stem."""
        return cls.from_bytes(read_bytes(Path(path)), Path(path))

    @classmethod
    def from_bytes(cls, data: bytes, path: Path) -> Book:
        """Read a file that is already in memory. `path` names it, and need not exist here."""
        from quoth.readers import read_book  # which builds on this module

        return read_book(data, path)

    def chapter_at(self, offset: int) -> int:
        """Count chapters from 1 through the whole book. Front matter is chapter 0."""
        return bisect_right(self.chapters, offset, key=lambda chapter: chapter.start)

    def heading(self, chapter: int) -> str:
        """Return the heading of a chapter, counted from 1, on one line. It may have none."""
        return self.headings[chapter - 1] if 0 < chapter <= len(self.headings) else ""
