"""Run an attributor over a whole book, guided by its casting and by the lines that are pinned."""

from collections.abc import Mapping
from dataclasses import replace

from quoth.attributors import Attributor, Choice
from quoth.attributors.dialogue.attributor import DialogueAttributor
from quoth.attributors.strangers import find_strangers, without
from quoth.book import Span
from quoth.cast.casting import Casting
from quoth.language.added_tags import with_tags
from quoth.language.parsed_book import ParsedBook

_DIGITS_AS_LETTERS = str.maketrans("0123456789", "bcdfghjklm")


def choose(
    attributor: Attributor, parsed: ParsedBook, casting: Casting, pins: Mapping[Span, str]
) -> list[Choice]:
    """Return a choice for each span. A pin acts as a speech tag, and so sways its neighbours."""
    characters = {character.name: character for character in casting.cast}
    # The order of a cast breaks ties, and that of a cast file must not matter.
    in_order = sorted(casting.cast, key=lambda one: (-len(set(one.names)), one.name))
    casting = replace(casting, cast=tuple(in_order))
    # The published methods learn from a whole book, and know of no change of narrator.
    is_ours = isinstance(attributor, DialogueAttributor)
    strangers = find_strangers(parsed, casting.cast) if is_ours else ()
    if pins:
        parsed, casting = _tagged(parsed, casting, pins)
    choices: dict[Span, Choice] = {}
    for part, cast in casting.parts(parsed) if is_ours else [(parsed, casting.cast)]:
        choices |= zip(part.spans, attributor.attribute(part, cast + strangers), strict=True)
    for span, name in pins.items():
        addressee = choices[span].addressee
        is_other = addressee and addressee.name != name
        choices[span] = Choice(characters[name], 1.0, addressee if is_other else None)
    return [without(strangers, choices[span]) for span in parsed.spans]


def _tagged(
    parsed: ParsedBook, casting: Casting, pins: Mapping[Span, str]
) -> tuple[ParsedBook, Casting]:
    """Tag each pinned span with a made-up alias, since a real name may be shared."""
    aliases = {
        name: f"Qzx{number}".translate(_DIGITS_AS_LETTERS)
        for number, name in enumerate(dict.fromkeys(pins.values()))
    }
    cast = tuple(
        replace(one, aliases=(*one.aliases, aliases[one.name])) if one.name in aliases else one
        for one in casting.cast
    )
    tags = {number: aliases[pins[span]] for number, span in enumerate(parsed.spans) if span in pins}
    return with_tags(parsed, tags), replace(casting, cast=cast)
