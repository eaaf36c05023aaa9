"""Cut a book at its headings, where a new story or a new narrator may begin."""

import re
from bisect import bisect_left
from typing import NamedTuple

from quoth.book import Span
from quoth.language import lexicon
from quoth.language.parsed_book import ParsedBook

_WORD = re.compile(r"[^\W\d_]+")
_MINOR_WORDS = lexicon.ARTICLES | lexicon.PREPOSITIONS | lexicon.words("and s continued")
_LONGEST_HEADING = 150


class Section(NamedTuple):
    start: int
    body: int  # where its heading ends, which may be at its start
    end: int


def find_sections(parsed: ParsedBook) -> list[Section]:
    """Return sections that cover the text. Headings with nothing between them count as one."""
    book = parsed.book
    chapters = {chapter.start for chapter in book.chapters}
    edges = [[0, 0]]
    is_in_heading = True
    for paragraph in book.paragraphs:
        is_heading = _is_heading(parsed, paragraph)
        if (is_heading or paragraph.start in chapters) and not is_in_heading:
            edges.append([paragraph.start, paragraph.start])
        if is_heading:
            edges[-1][1] = paragraph.end
        is_in_heading = is_heading
    ends = [start for start, _ in edges[1:]] + [len(book.text) + 1]
    return [Section(start, body, end) for (start, body), end in zip(edges, ends, strict=True)]


def _is_heading(parsed: ParsedBook, paragraph: Span) -> bool:
    if paragraph.end - paragraph.start > _LONGEST_HEADING:
        return False
    spans = parsed.spans
    if bisect_left(spans, (paragraph.start,)) < bisect_left(spans, (paragraph.end,)):
        return False
    text = parsed.book.text[paragraph.start : paragraph.end]
    capitals = [word[0].isupper() for word in _WORD.findall(text) if word not in _MINOR_WORDS]
    fewest = 2 if text.endswith((*".!?…,:",)) and not text.isupper() else 1
    return sum(capitals) >= max(fewest, 0.7 * len(capitals)) or text.rstrip(".").isdigit()
