"""What every kind of markup is read into, and how that becomes a `Book`."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from quoth.book import Book, Span
from quoth.book.gutenberg import find_body, find_title
from quoth.book.paragraphs import find_paragraphs
from quoth.errors import QuothError
from quoth.readers.outline import Entry, choose_chapters, outline_of_headings

_GAP = "\n\n"
_LONGEST_CAPTION = 20  # such as a page number under a scan
_SENTENCE_END = re.compile(r"[^\W\d][.!?]")


class Block(NamedTuple):
    """A paragraph as the markup has it. Its lines may turn out to be paragraphs themselves."""

    text: str
    level: int = 0  # of a heading, from 1
    is_apparatus: bool = False  # marked as a title page, a dedication or the like


@dataclass
class Document:
    """An entry's `start` is the number of a block here, and an offset in the book."""

    blocks: list[Block] = field(default_factory=list)
    title: str = ""
    pictures: int = 0
    contents: list[Entry] = field(default_factory=list)
    files: list[Entry] = field(default_factory=list)

    def to_book(self, path: Path) -> Book:
        """Join the paragraphs with blank lines. Raises `QuothError` if there is no text."""
        parted = list(_paragraphs_by_block(self.blocks))
        texts = [_GAP.join(paragraphs) for paragraphs in parted]
        text = _GAP.join(texts)
        self._require_text(text, path)
        body = find_body(text)
        paragraphs = _within(body, text, [one for paragraphs in parted for one in paragraphs])
        title = find_title(text, body) or " ".join(self.title.split())

        starts = _starts(texts)
        pairs = list(zip(self.blocks, texts, strict=True))
        story = _GAP.join(
            " " * len(one) if block.level or block.is_apparatus else one for block, one in pairs
        )
        headings = outline_of_headings((block.level, one) for block, one in pairs)
        contents, headings, files = (
            [entry._replace(start=starts[entry.start]) for entry in outline]
            for outline in (self.contents, headings, self.files)
        )
        chapters = choose_chapters(text, story, paragraphs, title, [contents, headings], files)
        return Book(
            path.stem, text + "\n", paragraphs, tuple(chapters), title, tuple(chapters.values())
        )

    def _require_text(self, text: str, path: Path) -> None:
        if len(text) < _LONGEST_CAPTION * self.pictures and not _SENTENCE_END.search(text):
            raise QuothError(f"{path} has pictures but no text. Turn them into text with OCR.")
        if not text:
            raise QuothError(f"{path} has no text. Give a file that holds the text of a book.")


def _paragraphs_by_block(blocks: Sequence[Block]) -> Iterator[list[str]]:
    """Part blocks where plain text would be parted, as a book that is all one `<pre>` needs."""
    texts = [block.text for block in blocks]
    whole = _GAP.join(texts)
    has_lines = any("\n" in text for text in texts)
    breaks = [one.start for one in find_paragraphs(whole, Span(0, len(whole)))] if has_lines else []
    for block, start in zip(blocks, _starts(texts), strict=False):
        start, end = Span(start, start + len(block.text)).stripped(whole)
        inside = (
            [] if block.level else breaks[bisect_right(breaks, start) : bisect_right(breaks, end)]
        )
        yield [_tidy(whole[first:last]) for first, last in pairwise([start, *inside, end])]


def _tidy(paragraph: str) -> str:
    return "\n".join(" ".join(words) for line in paragraph.split("\n") if (words := line.split()))


def _starts(texts: Sequence[str]) -> list[int]:
    """Return where each text starts once they are joined, and where one more would."""
    return list(accumulate((len(text) + len(_GAP) for text in texts), initial=0))


def _within(body: Span, text: str, paragraphs: Sequence[str]) -> tuple[Span, ...]:
    clipped = (
        Span(max(start, body.start), min(following - len(_GAP), body.end)).stripped(text)
        for start, following in pairwise(_starts(paragraphs))
        if start < body.end and following - len(_GAP) > body.start
    )
    return tuple(span for span in clipped if span.start < span.end)
