"""Reduce a speech tag's subject to a description that can recur, such as `the waiter`."""

import re
from collections.abc import Container

from quoth.cast.names import AGES
from quoth.cast.qualifiers import Qualified
from quoth.language import lexicon
from quoth.language.tags import Tag
from quoth.language.tokens import Tokens

# These can head a tag's subject, but are no one new.
_NOT_A_SPEAKER = lexicon.words(
    """latter former answer reply response rejoinder retort question remark comment cry words word
    tone thought eyes face lips smile look speaker first second third last same rest whole little
    old young poor good"""
)
# These say little without their owner's name. Anne's voice is Anne.
_RELATIONS = (lexicon.KIN.keys() | lexicon.GENERIC_PERSONS.keys()) - {"voice"}
_DESCRIBED = re.compile(r"[DH][wvaNn,]*[nw]|(?:D?[TpN]+|[DH][wva]?n)s[wva]*n")


def describe(tokens: Tokens, tag: Tag, contrasts: Container[Qualified]) -> str | None:
    """Return the description, or None if the subject is a name, a pronoun or not a person."""
    shapes, words = tokens.shapes[tag.start : tag.end], tokens.words[tag.start : tag.end]
    if not _DESCRIBED.fullmatch(shapes) or words[-1] in _NOT_A_SPEAKER:
        return None
    is_possessed = shapes[0] == "H"
    if shapes[-1] == "w" and (
        is_possessed or "V" not in tokens.shapes[tag.start - 1 : tag.end + 1]
    ):
        return None
    determiner = words[0] if is_possessed else "the"
    if "s" in shapes and words[-1] in _RELATIONS:
        clitic, is_led = tag.start + shapes.index("s"), shapes[0] in "DH"
        owner = f"{determiner} " * is_led + tokens.spelling(tag.start + is_led, clitic)
        return f"{owner}'s {tokens.spelling(clitic + 1, tag.end)}"
    noun = tokens.spelling(tag.end - 1, tag.end)
    has_age = words[-1] in lexicon.GENERIC_PERSONS and words[-2] in AGES
    if has_age or Qualified(words[-2], noun, is_name=False) in contrasts:
        return f"{determiner} {words[-2]} {noun}"
    return f"{determiner} {noun}"
