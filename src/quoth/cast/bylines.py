"""Find headings that say who narrates, such as `Anne Grey's Journal`, `Anne to Hugh` or `ANNE`."""

import re
from bisect import bisect_right
from collections.abc import Sequence

import numpy as np

from quoth.cast.mentions import Mention
from quoth.cast.sections import Section
from quoth.language import lexicon
from quoth.language.tokens import Tokens

_DOCUMENTS = lexicon.words(
    """journal diary letter letters narrative account statement memorandum log testimony story
    tale telegram note notes notebook report confession deposition pov"""
)
_TOLD = lexicon.words("told narrated related continued contributed written spoken")
_NUMBERING = re.compile(r"chapter|part|book|prologue|epilogue|[ivxlc]+|\d+|\W|[a-z-]+(?:teen|ty)")
_SMALL_NUMBERS = lexicon.words("one two three four five six seven eight nine ten eleven twelve")
_FEW_SECTIONS = 4


def find_bylines(
    tokens: Tokens, sections: Sequence[Section], names: Sequence[tuple[Mention, str]]
) -> list[str | None]:
    """Return whom each section's heading gives as its narrator. `names` are mentions, in order."""
    stated: dict[int, str] = {}
    bare: dict[int, str] = {}
    starts = [section.start for section in sections]
    for mention, name in names:
        number = bisect_right(starts, offset := tokens.starts[mention.start]) - 1
        if offset >= sections[number].body:
            continue
        paragraph = tokens.paragraphs[mention.start]
        first, last = np.searchsorted(tokens.paragraphs, [paragraph, paragraph + 1]).tolist()
        before, after = tokens.words[first : mention.start], tokens.words[mention.end : last]
        if _is_author(before, after):
            stated[number] = name
        elif all(map(_is_numbering, before + after)):
            bare[number] = name
    if len(stated) == 1 and len(sections) > _FEW_SECTIONS:  # a chapter about someone's story
        stated = {}
    # A name alone is an ordinary title, unless the book keeps heading its sections so.
    is_habit = len(set(bare.values())) > 1 and 2 * len(bare) >= len(sections)
    return [stated.get(at) or (bare.get(at) if is_habit else None) for at in range(len(sections))]


def _is_author(before: Sequence[str], after: Sequence[str]) -> bool:
    if "to" in before:
        return False
    previous = before[-1] if before else ""
    return (
        ("s" in after[:1] and not _DOCUMENTS.isdisjoint(after[1:3]))
        or (previous in ("of", "from") and not _DOCUMENTS.isdisjoint(before[-3:]))
        or (previous == "by" and not (_TOLD | _DOCUMENTS).isdisjoint(before))
        or ("to" in after[:1] and (previous in (",", "from") or all(map(_is_numbering, before))))
    )


def _is_numbering(word: str) -> bool:
    parts = word.split("-")
    return word == "letter" or all(
        part in _SMALL_NUMBERS or _NUMBERING.fullmatch(part) for part in parts
    )
