"""Reduce a speech tag's subject to a description that can recur, such as `the waiter`."""

import re

from quoth.cast.names import AGES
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
_DESCRIBED = re.compile(r"[DH][wvaNn,]*[nw]|[TpN]+s[wva]*n")


def describe(tokens: Tokens, tag: Tag) -> str | None:
    """Return the description, or None if the subject is a name, a pronoun or not a person."""
    shapes, words = tokens.shapes[tag.start : tag.end], tokens.words[tag.start : tag.end]
    if not _DESCRIBED.fullmatch(shapes) or words[-1] in _NOT_A_SPEAKER:
        return None
    is_possessed = shapes[0] == "H"
    if shapes[-1] == "w" and (
        is_possessed or "V" not in tokens.shapes[tag.start - 1 : tag.end + 1]
    ):
        return None
    if shapes[0] in "TpN" and words[-1] in _RELATIONS:
        clitic = tag.start + shapes.index("s")
        return f"{tokens.spelling(tag.start, clitic)}'s {tokens.spelling(clitic + 1, tag.end)}"
    parts = [words[0] if is_possessed else "the", tokens.spelling(tag.end - 1, tag.end)]
    if words[-1] in lexicon.GENERIC_PERSONS and words[-2] in AGES:
        parts.insert(1, words[-2])
    return " ".join(parts)
