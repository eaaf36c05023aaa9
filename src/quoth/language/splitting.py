"""Find the words and punctuation of a text."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]

_LETTERS = r"[^\W\d_]+(?:[\u0300-\u036f]+[^\W\d_]*)*"
TOKEN = re.compile(
    rf"""(?=\S)(
        [a-z]++(?![^\ \n,.])  # most tokens, and quicker than the general rule
      | (?:Mrs?|MRS?|Ms|Mx|Dr|DR|St|Mme|Mlle|Capt|Col|Lt|Sgt|Rev|Prof|Hon|[A-HJ-Z])\.
      | [A-Z]{{1,3}}\d\w*  # a name such as R2
      | {_LETTERS}(?:(?:-|['’](?!(?i:s|t|d|ll|re|ve|m)(?![^\W_]))){_LETTERS})*
      | \d+ | [,;:!?()] | \.(?:\ ?\.)* | … | -{{2,}} | [—–―]+ | (?<=\s)-(?=\s)
    )""",
    re.VERBOSE,
)
_BINDS = "\0"  # stands for the spaces of ". . .", the one token that has any


def split_tokens(text: str) -> tuple[Integers, Integers, list[str]]:
    """Return each token's offset, its place among the distinct spellings, and those spellings.

    Most runs between spaces recur, so `TOKEN` reads each only once.
    """
    bound = text.replace(". .", f".{_BINDS}.").replace(". .", f".{_BINDS}.")
    places, runs = _numbered(bound.replace("\n", " ").split(" "))
    listing = "\n".join(["", *runs, ""]).replace(_BINDS, " ")
    pieces = TOKEN.split(listing)  # gaps and tokens, by turns
    listed = np.cumsum(_lengths(pieces))[:-1:2] - 1
    forms, spellings = _numbered(pieces[1::2])

    # Copy each run's tokens from the listing to wherever the run stands.
    widths = _lengths(runs) + 1
    ends = np.cumsum(widths)
    lasts = np.searchsorted(listed, ends)
    sizes = np.diff(lasts, prepend=0)[places]
    tokens = np.arange(sizes.sum()) + np.repeat(lasts[places] - np.cumsum(sizes), sizes)
    shifts = np.cumsum(widths[places]) - ends[places]
    return listed[tokens] + np.repeat(shifts, sizes), forms[tokens], spellings


def _numbered(items: Sequence[str]) -> tuple[Integers, list[str]]:
    numbers: defaultdict[str, int] = defaultdict(count().__next__)
    return np.fromiter(map(numbers.__getitem__, items), np.int64, len(items)), list(numbers)


def _lengths(items: Sequence[str]) -> Integers:
    return np.fromiter(map(len, items), np.int64, len(items))
