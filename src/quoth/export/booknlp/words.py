"""Tokens as BookNLP cuts them. Unlike quoth's own, they include every mark."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from quoth.export.stretches import stretches
from quoth.results import Attribution, Quotation

_TOKEN = re.compile(
    r"""(?:Mrs?|Ms|Dr|St|[A-HJ-Z])\.
      | (?i: [^\W_]+(?=n['’]t\b) | n['’]t\b | (?<=\w)['’](?:s|d|m|ll|re|ve)\b )
      | [^\W_]+(?:[\u0300-\u036f]+[^\W_]*)* | \.+ | -+ | \S""",
    re.VERBOSE,
)
_MARKS = frozenset("\"'“”‘’„«»\u201a\u2039\u203a")


class Word(NamedTuple):
    text: str
    start: int
    end: int
    paragraph: int
    sentence: int
    place: int  # in the sentence


class Words:
    """The tokens of a book's paragraphs. None crosses the edge of a span."""

    def __init__(self, result: Attribution) -> None:
        self.all = list(_words(result))

    def within(self, start: int, end: int) -> tuple[int, int]:
        """Return the first and last token that lie between two offsets, wholly or in part."""
        first = bisect_right(self.all, start, key=lambda word: word.end)
        return first, bisect_left(self.all, end, key=lambda word: word.start) - 1

    def phrase(self, first: int, last: int) -> str:
        return " ".join(word.text for word in self.all[first : last + 1])

    def with_marks(self, quotations: Sequence[Quotation]) -> Iterator[tuple[int, int]]:
        """Yield each quotation's first and last token, counting the marks around it."""
        taken = -1
        for quotation in quotations:
            first, last = self.within(quotation.start, quotation.end)
            if first - 1 > taken and self._is_mark(first - 1, beside=first):
                first -= 1
            taken = last + self._is_mark(last + 1, beside=last)
            yield first, taken

    def _is_mark(self, number: int, beside: int) -> bool:
        return (
            number < len(self.all)
            and self.all[number].text in _MARKS
            and self.all[number].paragraph == self.all[beside].paragraph
        )


def _words(result: Attribution) -> Iterator[Word]:
    text, sentence = result.book.text, -1
    for number, paragraph in enumerate(result.book.paragraphs):
        tokens = [
            token
            for stretch, _ in stretches(result, paragraph)
            for token in _TOKEN.finditer(text, *stretch)
        ]
        openings, opening = _sentence_openings(tokens), 0
        for at, token in enumerate(tokens):
            if at in openings:
                sentence, opening = sentence + 1, at
            yield Word(token[0], *token.span(), number, sentence, at - opening)


def _sentence_openings(tokens: Sequence[re.Match[str]]) -> set[int]:
    """A sentence opens with a capital after a stop, or with the marks that cling to the capital."""
    openings = {0}
    stop = None
    for at, token in enumerate(tokens):
        if token[0][0] in ".!?…":
            stop = at
        elif token[0][0].isalnum():
            if stop is not None and token[0][0].isupper():
                while at > stop + 1 and tokens[at - 1].end() == tokens[at].start():
                    at -= 1
                openings.add(at)
            stop = None
    return openings
