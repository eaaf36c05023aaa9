"""Go from the words of a line to its spans of speech, and from a span to words that find it."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache
from heapq import nlargest
from typing import NamedTuple

from quoth.book import Book, Span
from quoth.cast_file.concordance import Concordance, Words, words_of

_PUNCTUATION = re.compile(r"[.,;:!?]")
_LONGEST_WHOLE = 12  # words; a longer line is known by its opening
_OPENING = 8
_CONTEXTS = (4, 8, 16)
_NEAR = 60  # words that may stand between `after` and its line
_WIDEST_WORD = 40


class Anchor(NamedTuple):
    """The fields of a pin that find one span. `after` is "" and `occurrence` 0 if not needed."""

    text: str
    after: str = ""
    occurrence: int = 0


class _Match(NamedTuple):
    position: int  # of its first word
    spans: range  # their numbers; several if the match runs through a speech tag


def anchors(book: Book, spans: Sequence[Span]) -> list[Anchor]:
    """Return, for every span, the short text of a pin that finds it and no other."""
    lines = Lines(book, spans)
    return [lines.anchor(number) for number in range(len(spans))]


class Lines:
    """The spans of a book, in order and apart, which are looked up by their words."""

    def __init__(self, book: Book, spans: Sequence[Span]) -> None:
        self._text, self._spans = book.text, spans
        self._starts: list[int] = []  # positions among the book's words
        self._ends: list[int] = []
        self._whole: defaultdict[Words, list[_Match]] = defaultdict(list)
        words: list[str] = []
        read = 0
        for number, (start, end) in enumerate(spans):
            words += words_of(book.text[read:start])
            line = words_of(book.text[start:end])
            self._whole[line].append(_Match(len(words), range(number, number + 1)))
            self._starts.append(len(words))
            words += line
            self._ends.append(len(words))
            read = end
        self._concordance = Concordance((*words, *words_of(book.text[read:])))
        # Each repeat of a refrain asks the same questions, which would take quadratic time.
        self.find = cache(self._find)
        self._by_words = cache(self._find_by_words)
        self._by_context = cache(self._group_by_context)

    def text(self, number: int) -> str:
        return self._text[slice(*self._spans[number])]

    def anchor(self, number: int) -> Anchor:
        """Return the least that finds a span. It leans on no punctuation, which editions change."""
        own = range(number, number + 1)
        words = self.text(number).split()
        whole = " ".join(words)
        text = whole if len(words) <= _LONGEST_WHOLE else " ".join(words[:_OPENING])
        for count in (0, *_CONTEXTS):
            after = self.context(number, count)
            found = self._by_words(words_of(text), words_of(after))
            if len(found) == 1 and found[0] == own:
                return Anchor(text, after)
        # A whole line always finds itself, if only as one of several.
        for choice in ((text, after), (whole, after), (whole, "")):
            found = self.find(*choice)
            at = bisect_left(found, number, key=lambda spans: spans.start)
            if own in found[at : at + 1]:
                break
        return Anchor(*choice, at + 1 if len(found) > 1 else 0)

    def context(self, number: int, count: int = _CONTEXTS[0]) -> str:
        """Return about `count` words that come before a span, as they are printed."""
        end = self._spans[number].start
        start = max(0, end - count * _WIDEST_WORD)
        # The first may be cut short, and the last is usually the opening mark.
        words = self._text[start:end].split()[bool(start) :]
        while words and not words_of(words[-1]):
            words.pop()
        return " ".join(words[-count:])

    def is_in_book(self, text: str) -> bool:
        return bool(self._concordance.find(words_of(text)))

    def closest(self, text: str) -> int | None:
        """Return the number of the span that is most like `text`, if any is much like it."""
        wanted = words_of(text)[:_NEAR]
        vocabulary = set(wanted)

        def overlap(line: Words) -> tuple[int, int]:
            return len(vocabulary.intersection(line)), -abs(len(line) - len(wanted))

        def likeness(line: Words) -> float:
            opening = " ".join(line[: len(wanted) + 2])
            spelling = SequenceMatcher(None, " ".join(wanted), opening, autojunk=False).ratio()
            return max(spelling, 0.9 * overlap(line)[0] / max(len(vocabulary), 1))

        best = max(nlargest(50, self._whole, key=overlap), key=likeness, default=())
        return self._whole[best][0].spans.start if best and likeness(best) > 0.5 else None

    def _find(self, text: str, after: str) -> list[range]:
        """Return the numbers of the spans in each line that has `text`, in order."""
        found = self._by_words(words_of(text), words_of(after))
        if len(found) < 2:
            return found
        # "Yes!" is not "Yes?", where the book has both.
        wanted = words_of(text), _punctuation(text)
        lines = ((spans, self.text(spans.start)) for spans in found)
        same = [spans for spans, line in lines if (words_of(line), _punctuation(line)) == wanted]
        return same or found

    def _find_by_words(self, phrase: Words, context: Words) -> list[range]:
        """Prefer a whole span to part of one, and either to a match that takes in narration."""
        for is_whole in (True, False):
            if matches := self._by_context(phrase, is_whole, len(context)).get(context):
                return self._best(matches, len(phrase))
        return self._nearest(phrase, context) if context else []

    def _group_by_context(
        self, phrase: Words, is_whole: bool, length: int
    ) -> dict[Words, list[_Match]]:
        groups = defaultdict(list)
        for match in self._matches(phrase, is_whole):
            # The words before part of a line may be those before the line itself.
            for position in {match.position, self._starts[match.spans.start]}:
                groups[self._concordance.before(position, length)].append(match)
        return groups

    def _nearest(self, phrase: Words, context: Words) -> list[range]:
        """Allow for an `after` that leaves something out, such as the last speech tag."""
        ends = [at + len(context) for at in self._concordance.find(context)]
        for is_whole in (True, False):
            by_gap = defaultdict(list)
            for match in self._matches(phrase, is_whole):
                passed = bisect_right(ends, match.position)
                if passed and (gap := match.position - ends[passed - 1]) <= _NEAR:
                    by_gap[gap].append(match)
            if by_gap:
                return self._best(by_gap[min(by_gap)], len(phrase))
        return []

    def _matches(self, phrase: Words, is_whole: bool) -> Iterator[_Match]:
        if is_whole:
            yield from self._whole.get(phrase, ())
            return
        for at in self._concordance.find(phrase):
            spans = range(bisect_right(self._ends, at), bisect_left(self._starts, at + len(phrase)))
            if spans:
                yield _Match(at, spans)

    def _best(self, matches: Sequence[_Match], length: int) -> list[range]:
        inside = [
            (at, spans)
            for at, spans in matches
            if self._starts[spans.start] <= at and at + length <= self._ends[spans.start]
        ]
        return list(dict.fromkeys(spans for _, spans in inside or matches))


def _punctuation(text: str) -> list[str]:
    return _PUNCTUATION.findall(text.replace("…", "..."))
