"""Find the words that tell two speakers apart, as with the first soldier and the second.

Most adjectives in a tag are colour, as in `said the poor man`. One counts if its speaker takes
turns with another who has the same noun or name.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from quoth.cast.characters import Character
from quoth.cast.names import AGES, Name
from quoth.language.parsed_book import ParsedBook
from quoth.language.shapes import NAME
from quoth.language.tokens import fold_phrase

_QUALIFIED = re.compile(rf"(?:[DH][wvaf,]*)?([wvaf])(?:[nw]|({NAME}))")


class Qualified(NamedTuple):
    qualifier: str  # folded
    head: str  # as the book spells it
    is_name: bool


def find_contrasts(parsed: ParsedBook) -> Counter[Qualified]:
    """Return the subjects of tags that take turns so, each with its number of tags."""
    subjects = dict(_qualified_subjects(parsed))
    contrasted = {
        subject
        for paragraph, one in subjects.items()
        if (other := subjects.get(paragraph + 1)) and other != one and other.head == one.head
        for subject in (one, other)
    }
    return Counter(subject for subject in subjects.values() if subject in contrasted)


def told_apart(character: Character, contrasts: Mapping[Qualified, int]) -> list[Character]:
    """Split Hugh into old and young Hugh. The one who speaks more keeps the other names."""
    names = {Name.parse(fold_phrase(name)) for name in character.names}
    own = [one for one in contrasts if one.is_name and Name.parse(fold_phrase(one.head)) in names]
    if not own or character.narrates:
        return [character]
    own.sort(key=contrasts.__getitem__, reverse=True)
    first, *others = (f"{one.qualifier} {one.head}" for one in own)
    return [
        replace(character, name=first, aliases=character.names),
        *(Character(name, gender=character.gender) for name in others),
    ]


def _qualified_subjects(parsed: ParsedBook) -> Iterator[tuple[int, Qualified]]:
    tokens = parsed.tokens
    for tag in parsed.tags:
        if found := _QUALIFIED.fullmatch(tokens.shapes, tag.start, tag.end):
            qualifier, is_name = tokens.words[found.start(1)], bool(found[2])
            if qualifier in AGES or not is_name:
                subject = Qualified(qualifier, tokens.spelling(found.end(1), tag.end), is_name)
                yield int(tokens.paragraphs[tag.start]), subject
