"""Split text into paragraphs, however its file marks them."""

import re
from collections.abc import Sequence
from itertools import accumulate, compress, pairwise
from operator import or_

from quoth.book.span import Span
from quoth.book.unmarked import AFTER_NO_TITLE, guess_breaks, with_next_word

_FINISHED = re.compile(rf"""(?:{AFTER_NO_TITLE}[.!?…:]|[-—–](?=["'”’»]))[_*"'”’»)\]]*$""")
_NARROWEST_WRAP = 30
_WIDEST_WRAP = 135


def find_paragraphs(text: str, body: Span) -> list[Span]:
    """Return the paragraphs within `body`, in order and without outer white space."""
    lines = text[body.start : body.end].split("\n")
    offsets = list(accumulate((len(line) + 1 for line in lines), initial=body.start))
    starts = [offsets[number] for number in _first_lines([line.rstrip() for line in lines])]
    return [Span(*ends).stripped(text) for ends in pairwise([*starts, body.end])]


def _first_lines(lines: Sequence[str]) -> list[int]:
    """Return the number of each line that starts a paragraph."""
    filled = [number for number, line in enumerate(lines) if line]
    if len(filled) < 2:
        return filled
    gaps = [below - above - 1 for above, below in pairwise(filled)]
    return [filled[0], *compress(filled[1:], _breaks([lines[number] for number in filled], gaps))]


def _breaks(lines: Sequence[str], gaps: Sequence[int]) -> list[bool]:
    """Say whether a paragraph ends between each line and the next, `gaps` blank lines apart."""
    width = sorted(map(len, lines))[len(lines) * 9 // 10]
    finished = [not line[-1].isalpha() and bool(_FINISHED.search(line[-8:])) for line in lines[:-1]]
    runs_on = [
        not ended and (below.lstrip()[0].islower() or (not gap and _is_full(above, below, width)))
        for ended, gap, (above, below) in zip(finished, gaps, pairwise(lines), strict=True)
    ]
    # Wrapping breaks lines in mid-sentence, so those breaks show the file's line spacing.
    wraps = sorted(compress(gaps, runs_on))
    is_wrapped = len(wraps) > len(gaps) / 10 and width <= _WIDEST_WRAP
    spacing = wraps[len(wraps) // 2] if is_wrapped else 0
    parted = [gap > spacing for gap in gaps]
    if _are_enough(parted, sum(finished)):
        return parted

    if not is_wrapped:
        others = [width > _WIDEST_WRAP or not flag for flag in runs_on]
    else:
        indents = [len(line) - len(line.lstrip()) for line in lines]
        margin = sorted(indents)[len(indents) // 20]
        others = [indent > margin for indent in indents[1:]]
        # In a long text a few indents are verse, but not where the first line has one too.
        fewest = 0 if indents[0] > margin and not any(parted) else len(lines) / 20
        if not fewest < sum(others) < len(lines) - len(wraps) / 2:
            others = guess_breaks(lines, finished, width)
    if _are_enough(parted, sum(compress(others, finished))):
        return parted
    return list(map(or_, parted, others, strict=True))


def _are_enough(parted: Sequence[bool], possible_ends: int) -> bool:
    """Blank lines are the mark, unless they are far too few for the lines that end a sentence."""
    return any(parted) and 3 * sum(parted) >= possible_ends


def _is_full(above: str, below: str, width: int) -> bool:
    """Say whether a line seems to have been wrapped before a capital, such as a name's."""
    needed = with_next_word(above, below)
    return below[0].isalpha() and max(width, _NARROWEST_WRAP) <= needed <= _WIDEST_WRAP
