"""Tie each mention to one character, by recency. `mention` and `sieve` need that much."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from quoth.book import Span
from quoth.cast.bearers import Match
from quoth.cast.characters import Cast
from quoth.cast.mentions import Mention, find_mentions
from quoth.language.parsed_book import ParsedBook
from quoth.language.tokens import Tokens

_FORGOTTEN = 2000  # tokens after which a character is no antecedent
_PENALTY_IN_SPEECH = 300  # someone spoken of counts as having been narrated this long ago


class Reference(NamedTuple):
    """A range of tokens, and the place in the cast of the character that it stands for."""

    start: int
    end: int
    character: int


def find_references(parsed: ParsedBook, cast: Cast) -> list[Reference]:
    """Return, in order, the names, pronouns and speech tags that can be resolved."""
    return resolve_mentions(parsed, cast, find_mentions(parsed.tokens, cast))


def resolve_mentions(
    parsed: ParsedBook, cast: Cast, mentions: Iterable[Mention]
) -> list[Reference]:
    """As `find_references`, for a caller that has found the mentions already."""
    tokens = parsed.tokens
    tag_ends = {tag.end for tag in parsed.tags}
    last_seen: dict[int, int] = {}
    references = []
    for mention in mentions:
        if mention.fits and not (mention.is_pronoun or mention.end in tag_ends):
            continue
        character = _resolve(mention, cast, last_seen)
        if character is None:
            continue
        references.append(Reference(mention.start, mention.end, character))
        seen = mention.start - _PENALTY_IN_SPEECH * bool(tokens.in_speech[mention.start])
        last_seen[character] = max(seen, last_seen.get(character, seen))
    return references


def place_references(tokens: Tokens, found: Iterable[tuple[Span, int]]) -> list[Reference]:
    """Turn another system's mentions, as offsets with a character, into references in order."""
    starts = tokens.starts.tolist()
    placed = set()
    for span, character in found:
        inside = range(bisect_left(starts, span.start), bisect_left(starts, span.end))
        if words := [at for at in inside if tokens.words[at][0].isalnum()]:
            placed.add(Reference(words[0], words[-1] + 1, character))
    return sorted(placed)


def likeliest_bearers(mention: Mention) -> list[int]:
    """Return those whose alias a mention is or, with none, those whose name it is part of."""
    owners = [number for number, match in mention.referents if match is not Match.PART]
    return owners or [number for number, _ in mention.referents]


def _resolve(mention: Mention, cast: Cast, last_seen: dict[int, int]) -> int | None:
    if bearers := likeliest_bearers(mention):
        return max(bearers, key=lambda number: last_seen.get(number, -_FORGOTTEN))
    fitting = [
        number
        for number, seen in last_seen.items()
        if mention.start - seen < _FORGOTTEN
        and not cast[number].narrates
        and mention.fits
        and mention.fits.fits(cast[number].gender)
    ]
    return max(fitting, key=last_seen.__getitem__, default=None)
