"""Pair the quotation marks of one paragraph, so that a slip never spreads beyond it.

A quotation that is open at the end of its paragraph stops there, which is also how a speech of
several paragraphs is printed.
"""

from collections.abc import Iterator, Sequence

from quoth.book.marks import Convention, Mark, Side
from quoth.book.span import Span


def find_quoted(text: str, paragraph: Span, convention: Convention) -> list[Span]:
    """Return what stands between the outermost marks of a convention."""
    if not convention.pattern.search(text, *paragraph):
        return []
    marks = list(convention.marks(text, paragraph))
    if convention.has_apostrophes:
        marks = list(_without_apostrophes(text, marks))
    return list(_pair(text, marks, paragraph)) if marks else []


def _without_apostrophes(text: str, marks: Sequence[Mark]) -> Iterator[Mark]:
    """Settle each doubtful mark by whether a quotation is open and what sure mark comes next."""
    next_sure: list[Side | None] = [None]
    for mark in reversed(marks[1:]):
        doubtful = mark.side in (Side.MAY_OPEN, Side.MAY_CLOSE)
        next_sure.append(next_sure[-1] if doubtful else mark.side)

    opened = None  # the mark that opened the current quotation
    for number, mark in enumerate(marks):
        coming = next_sure[len(marks) - 1 - number]
        side = mark.side
        if side is Side.EITHER:
            side = Side.CLOSES if opened else Side.OPENS
        elif side is Side.MAY_OPEN:
            closes_next = number + 1 < len(marks) and marks[number + 1].side is Side.MAY_CLOSE
            if opened or not (closes_next or coming in (Side.CLOSES, Side.EITHER)):
                continue
            side = Side.OPENS
        elif side is Side.MAY_CLOSE:
            if not opened or not _closes_after_word(text, opened, mark, coming):
                continue
            side = Side.CLOSES
        opened = mark if side is Side.OPENS else None
        yield Mark(mark.offset, side)


def _closes_after_word(text: str, opened: Mark, mark: Mark, coming: Side | None) -> bool:
    """Tell the end of a quoted 'phrase' from the apostrophe of sailors' or goin'."""
    is_phrase = mark.offset - opened.offset < 40
    if text.startswith(("--", "—"), mark.offset + 1) and not text.endswith("in", 0, mark.offset):
        return True
    if not text.endswith(("s", "in", " an", " o", " th", " wi", " t", " i"), 0, mark.offset):
        return coming is not Side.CLOSES or (is_phrase and opened.side is Side.MAY_OPEN)
    return coming not in (Side.CLOSES, Side.EITHER) and (is_phrase or coming is Side.OPENS)


def _pair(text: str, marks: Sequence[Mark], paragraph: Span) -> Iterator[Span]:
    open_marks: list[int] = []
    pairs: list[Span] = []
    for offset, side in marks:
        if side is Side.OPENS or (side is Side.EITHER and not open_marks):
            open_marks.append(offset + 1)
        elif open_marks:
            start = open_marks.pop()
            while pairs and pairs[-1].start > start:
                pairs.pop()
            pairs.append(Span(start, offset))
        elif not pairs and not text[offset - 1].isalnum():
            # The opening mark is lost, or stands before an earlier verse of a song.
            pairs.append(Span(paragraph.start, offset))
    if not open_marks:
        yield from pairs
        return
    yield from (pair for pair in pairs if pair.start < open_marks[0])
    later = [pair for pair in pairs if pair.start > open_marks[0]]
    if len(open_marks) == 1 and len(later) == 1 and later[0].end == paragraph.end - 1:
        # A closing mark was forgotten before the paragraph's last quotation.
        yield Span(open_marks[0], later[0].start - 1)
        yield later[0]
    else:
        yield Span(open_marks[0], paragraph.end)
