"""Score plays parsed from plain text against TEI editions of the same plays."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

import numpy as np
import polars as pl
from scipy.optimize import linear_sum_assignment

from quoth.book.plain_text import read_text
from quoth.corpora.dramacv.works import play_fingerprint
from quoth.corpora.overlap import shares, skeleton
from quoth.plays import Play, Speech

_OPENING = 14  # consonants
_SAME_PLAY = 0.3  # of its text; an adaptation shares less
_ALIKE = 0.7
_WIDEST_GAP = 40  # speeches


class Agreement(NamedTuple):
    """Counts of the TEI edition's speeches."""

    speeches: int
    printed: int  # those that the plain text also has; editions differ
    found: int
    correct: int


def score_pairs(plays: Mapping[str, Play], sources: Path) -> pl.DataFrame:
    """Compare each play parsed from a text file in `sources` with every TEI edition of it."""
    files = {name: sources / name.rpartition("/")[0] for name in plays}
    texts = [name for name in plays if files[name].suffix == ".txt"]
    editions = [name for name in plays if files[name].suffix != ".txt"]
    ours, theirs = (
        [play_fingerprint(plays[name]) for name in names] for names in (texts, editions)
    )
    pairs = [(texts[a], editions[b]) for a, b in np.argwhere(shares(ours, theirs) > _SAME_PLAY)]
    rows = [
        (a, b, plays[b].title, *compare(plays[a], plays[b], read_text(files[a]))) for a, b in pairs
    ]
    columns = {"text": str, "tei": str, "title": str} | dict.fromkeys(Agreement._fields, int)
    return pl.DataFrame(rows, columns, orient="row")


def compare(parsed: Play, gold: Play, source: str) -> Agreement:
    """`source` is the text that was parsed. Speakers are paired one to one, as editions name
    them differently, so a speaker left under two labels is wrong under one of them.
    """
    ours, theirs = parsed.speeches, gold.speeches
    pairs = dict(align(theirs, ours))
    everything = skeleton(source).replace("\n", "")
    printed = sum(
        number in pairs or skeleton(speech.text)[: _OPENING * 2] in everything
        for number, speech in enumerate(theirs)
    )
    together = Counter((theirs[a].speaker, ours[b].speaker) for a, b in pairs.items())
    cast = parsed.cast
    table = np.array([[together[one, other] for other in cast] for one in gold.cast])
    correct = table[linear_sum_assignment(table, maximize=True)].sum()
    return Agreement(len(theirs), printed, len(pairs), int(correct))


def align(theirs: Sequence[Speech], ours: Sequence[Speech]) -> Iterator[tuple[int, int]]:
    """Pair speeches in order by their words alone: first equal openings, then close texts."""
    left, right = ([skeleton(speech.text) for speech in side] for side in (theirs, ours))
    firsts, seconds = ([text[:_OPENING] for text in side] for side in (left, right))
    for kind, a, a_end, b, b_end in SequenceMatcher(None, firsts, seconds, False).get_opcodes():
        if kind == "equal":
            yield from zip(range(a, a_end), range(b, b_end), strict=True)
            continue
        for one in range(a, a_end):
            nearby = range(b, min(b_end, b + _WIDEST_GAP))
            match = next((other for other in nearby if _are_alike(left[one], right[other])), None)
            if match is not None:
                yield one, match
                b = match + 1


def _are_alike(one: str, other: str) -> bool:
    return SequenceMatcher(None, one[:100], other[:100], False).ratio() >= _ALIKE
