"""Tell a collection from a novel. A story has a title, and people of its own."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import median_low

import numpy as np

from quoth.book import Book, Span
from quoth.cast.sections import Section
from quoth.language.parsed_book import ParsedBook

_CHAPTER = re.compile(r"(?<![^\W_])(?:chapter|chap\.|letter|stave)\s+([^\W_]+)", re.IGNORECASE)
_TITLE_WORD = re.compile(r"\b(?![IVXLC]+\b)[^\W\d_]{2}")
_MAIN_NAMES = 10  # of each story
_AT_HOME = 0.75  # of a name's uses, for it to be one story's own
_OWN_NAMES = 0.45  # of a typical story's main names, for the book to be a collection


def find_stories(parsed: ParsedBook, sections: Sequence[Section]) -> list[Span]:
    """Return stretches that cover the text. A novel is one."""
    end = sections[-1].end
    names = _names_by_title(parsed, [0, *_titles(parsed.book, sections), end])
    uses: Counter[str] = Counter()
    for story in names.values():
        uses.update(story)
    shares = [_share_of_own(story, uses) for story in names.values()]
    is_collection = len(shares) > 1 and median_low(shares) > _OWN_NAMES
    return [Span(*ends) for ends in pairwise([0, *(list(names)[1:] if is_collection else ()), end])]


def _share_of_own(story: Counter[str], uses: Counter[str]) -> float:
    main = [name for name, _ in story.most_common(_MAIN_NAMES) if uses[name] > 1]
    return sum(story[name] >= _AT_HOME * uses[name] for name in main) / max(len(main), 1)


def _titles(book: Book, sections: Sequence[Section]) -> list[int]:
    """Return where each title starts, unless the numbering of chapters runs on past it."""
    starts = []
    runs_on = False
    for start, body, _ in reversed(sections[1:]):
        heading = book.text[start:body]
        if chapter := _CHAPTER.search(heading):
            runs_on = chapter[1].lower() not in ("1", "i", "one")
            heading = heading[: chapter.start()]
        # Among chapters, a line with capitals is more often a signature or an address.
        opens_chapter = bisect_left(book.chapters, (start,)) < bisect_left(book.chapters, (body,))
        stands_out = len(book.chapters) == 1 or opens_chapter or heading.isupper()
        if not runs_on and stands_out and _TITLE_WORD.search(heading):
            starts.append(start)
    return starts[::-1]


def _names_by_title(parsed: ParsedBook, edges: Sequence[int]) -> dict[int, Counter[str]]:
    """Count the words of names from each edge on. A preface has no dialogue, and is no story."""
    tokens = parsed.tokens
    if len(edges) == 2:
        return {}
    named = np.flatnonzero(tokens.shaped("N"))
    firsts = np.searchsorted(tokens.starts[named], edges)
    speeches = np.histogram(tokens.starts[tokens.opens], edges)[0]
    tags = np.histogram(tokens.starts[[tag.start for tag in parsed.tags]], edges)[0]
    return {
        edges[at]: Counter(tokens.words[token] for token in named[firsts[at] : firsts[at + 1]])
        for at in np.flatnonzero((tags > 0) | (speeches > 3)).tolist()
    }
