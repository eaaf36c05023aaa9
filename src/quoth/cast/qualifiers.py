"""Find the words that tell two speakers apart, as with the first soldier and the second.

Most adjectives in a tag are colour, as in `said the poor man`. One counts if its speaker takes
turns with another who has the same noun or name.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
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


def told_apart(cast: Iterable[Character], contrasts: Counter[Qualified]) -> Iterator[Character]:
    """Split Hugh into old and young Hugh. The one who speaks more keeps the other names."""
    aged = defaultdict(list)
    for (qualifier, head, is_name), _ in contrasts.most_common():
        if is_name:
            aged[Name.parse(fold_phrase(head))].append(f"{qualifier} {head}")
    for character in cast:
        names = (Name.parse(fold_phrase(name)) for name in character.names)
        own = [one for name in names for one in aged.pop(name, ())]
        if own and not character.narrates:
            yield replace(character, name=own[0], aliases=character.names)
            yield from (Character(name, gender=character.gender) for name in own[1:])
        else:
            yield character


def _qualified_subjects(parsed: ParsedBook) -> Iterator[tuple[int, Qualified]]:
    tokens = parsed.tokens
    for tag in parsed.tags:
        if found := _QUALIFIED.fullmatch(tokens.shapes, tag.start, tag.end):
            qualifier, is_name = tokens.words[found.start(1)], bool(found[2])
            if qualifier in AGES or not is_name:
                subject = Qualified(qualifier, tokens.spelling(found.end(1), tag.end), is_name)
                yield int(tokens.paragraphs[tag.start]), subject
