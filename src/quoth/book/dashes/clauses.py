"""Cut a paragraph where speech could stop or resume, and describe each of those places."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from math import log
from typing import NamedTuple

from quoth.book.span import Span
from quoth.language import lexicon
from quoth.language.shapes import plain_shape

_BREAK = re.compile(
    r"""(?P<fence>\s+(?:[—–―]|--?)\s*|(?<=\S)(?:[—–―]|--)[,.;:]\s+)
      | (?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)(?<!\b[A-HJ-Z])
        (?P<mark>[,.!?;:…)]|[—–―]|--)[_*'’"”]{0,3}(?:\s+(?![\s.—–―-])|(?<=[—–―-])(?=\w))""",
    re.VERBOSE,
)
_WORD = re.compile(r"[^\W\d_]+")
_PHRASAL_VERB = re.compile(r"\b(?:(?:went|goes)\s+on|(?:put|broke|cut|struck)\s+in)\b")
_ENDS_SENTENCE = ".!?…"
_READ_AHEAD = 24  # words
_PRIOR = 3  # uses of each word on both sides, so that a short passage leans neither way
_OF_TALK = lexicon.words(
    "you your yours is are am s re ll ve m d t do does has have will shall can must here now"
)
_MOST_WORDS = 40  # of one clause


class Clause(NamedTuple):
    span: Span
    words: Sequence[str]  # in lower case
    shapes: str  # see `language/shapes.py`
    has_capital: bool
    mark: str  # that ends it
    is_fenced: bool  # by a dash after it, as some books set off their tags


def cut(text: str, stretch: Span) -> list[Clause]:
    clauses, start = [], stretch.start
    for found in _BREAK.finditer(text, *stretch):
        is_fenced = bool(found["fence"])
        span = Span(start, found.start() if is_fenced else found.end()).stripped(text)
        if _WORD.search(text, *span):
            clauses.append(_clause(text, span, is_fenced))
            start = found.end()
    if not clauses or _WORD.search(text, start, stretch.end):
        return [*clauses, _clause(text, Span(start, stretch.end), False)]
    return [*clauses[:-1], _clause(text, Span(clauses[-1].span.start, stretch.end), False)]


def _clause(text: str, span: Span, is_fenced: bool) -> Clause:
    inside = text[span.start : span.end]
    words = _WORD.findall(inside)[:_MOST_WORDS]
    mark = inside.rstrip("_*'’\"”")[-1:].replace("—", "-")
    return Clause(
        span=span,
        words=[word.lower() for word in words],
        shapes="".join(map(_shape, _WORD.findall(_PHRASAL_VERB.sub("said", inside))[:_MOST_WORDS])),
        has_capital=bool(words) and words[0][0].isupper(),
        mark="" if mark.isalnum() else mark,
        is_fenced=is_fenced,
    )


@lru_cache(maxsize=50_000)
def _shape(word: str) -> str:
    shape = plain_shape(word.lower())
    return "N" if shape in "wn" and word[0].isupper() else shape


class Leanings:
    """How much each word belongs to this book's speech, and not to its narration.

    This is what tells a first-person or present-tense book from others.
    """

    def __init__(self, speech: Iterable[Sequence[str]], narration: Iterable[str]) -> None:
        self._said = Counter(chain.from_iterable(speech))
        self._told = Counter(chain.from_iterable(_WORD.findall(one.lower()) for one in narration))
        self._odds = (self._said.total() + 100) / (self._told.total() + 100)

    def of(self, words: Iterable[str]) -> int:
        """Return a small number, which is above zero if the words lean to speech."""
        odds = self._odds
        ratios = (
            (self._said[word] / odds + _PRIOR) / (self._told[word] + _PRIOR) for word in words
        )
        total = sum(map(log, ratios))
        return round(log(1 + abs(total), 1.6)) * (1 if total > 0 else -1)


def cues(clauses: Sequence[Clause], at: int, leanings: Leanings) -> Iterator[str]:
    """Describe the break before `clauses[at]`."""
    last, coming = clauses[at - 1], clauses[at]
    earlier_mark = clauses[at - 2].mark if at > 1 else ""
    join = f"{last.mark}{'|' * last.is_fenced}{'A' if coming.has_capital else 'a'}"
    yield join
    for size in range(1, 5):
        yield f"{join} {coming.shapes[:size]}"
    yield f"{join} whole {coming.shapes[:6]}{coming.mark}"
    yield f"{join} last {last.shapes[:3]}"
    yield f"{join} ends {last.shapes[-2:]} {'V' in last.shapes[:5]} {earlier_mark}"
    yield f"{join} follows {earlier_mark} {coming.shapes[:1]} {coming.mark}"
    yield f"{join} place {min(at, 4)} {min(len(clauses) - at, 3)}"
    yield f"{join} first {coming.words[0]}"
    yield f"two {' '.join(coming.words[:2])}"
    yield f"{last.mark} after {last.words[-1]}"
    yield from (f"subject {word}" for word in coming.words[:4])

    sentence: list[str] = []
    for clause in clauses[at : at + 6]:
        sentence += clause.words
        if clause.mark in _ENDS_SENTENCE:
            break
    rest = [word for clause in clauses[at : at + 8] for word in clause.words]
    is_talk = not _OF_TALK.isdisjoint(sentence), not _OF_TALK.isdisjoint(rest)
    yield f"{join} talk {is_talk} {coming.shapes[:2]} {clause.mark}"
    yield f"{join} talk {is_talk} {len(rest) == len(sentence)} {sentence[0]}"
    yield f"verb {coming.shapes[:1]} {coming.shapes[1:2]} {' '.join(coming.words[1:2])}"
    yield from (f"pair {one} {other}" for one, other in pairwise(sentence[1:8]))
    yield f"{join} closes {clause.mark}"
    yield f"{join} leans {leanings.of(sentence[:_READ_AHEAD])}"
    yield f"clause leans {leanings.of(coming.words)} {'V' in coming.shapes[:5]}"
    yield f"rest leans {leanings.of(rest[: 2 * _READ_AHEAD])}"
    yield f"last leans {leanings.of(last.words)} {last.mark}"
    yield from (f"has {word}" for word in dict.fromkeys(sentence[:_READ_AHEAD]))
