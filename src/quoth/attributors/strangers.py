"""Let a line go to no one, where a passage does not say who all its speakers are.

An attributor must choose from the cast. Given only the narrator, it would give them `she asked`.
So it is also given *strangers*, who stand in for those whom the text does not name or describe.
"""

from quoth.attributors import Choice
from quoth.cast.characters import Cast, Character
from quoth.cast.discovery import find_cast
from quoth.cast.personhood import FEWEST_PEOPLE
from quoth.language.given_names import BORNE_BY_EITHER
from quoth.language.lexicon import PRONOUNS, Gender
from quoth.language.parsed_book import ParsedBook

_SOMEONE = Character("(someone)")


def find_strangers(parsed: ParsedBook, cast: Cast) -> Cast:
    """No stranger stands in for someone whom a cast file removes: their lines go to others.

    Any cast is checked so, or quoth's own would read differently once saved and passed back.
    """
    lacking = _lacking(parsed, cast)
    never_named = _lacking(parsed, find_cast(parsed)) if lacking else ()
    return tuple(one for one in lacking if one in never_named)


def without(strangers: Cast, choice: Choice) -> Choice:
    if choice.speaker in strangers:
        return Choice()
    return choice._replace(addressee=None) if choice.addressee in strangers else choice


def _lacking(parsed: ParsedBook, cast: Cast) -> Cast:
    tokens = parsed.tokens
    subjects = {tokens.words[tag.start] for tag in parsed.tags if tokens.shapes[tag.start] == "P"}
    # One narrator is never "he" or "she", but each of several is in the others' parts.
    has_one_narrator = sum(one.narrates for one in cast) == 1
    others = [one for one in cast if not (one.narrates and has_one_narrator)]
    lacking = tuple(
        Character(f"({pronoun})", gender=PRONOUNS[pronoun])
        for pronoun in sorted(subjects)
        if not any(_could_be(one, PRONOUNS[pronoun]) for one in others)
    )
    is_alone = len(cast + lacking) < FEWEST_PEOPLE
    turns = len(set(tokens.span_paragraphs)) - sum(parsed.runs_on)
    return (*lacking, _SOMEONE) if is_alone and turns > 1 else lacking


def _could_be(character: Character, gender: Gender) -> bool:
    given_name = character.name.lower().partition(" ")[0]
    return character.gender.fits(gender) or given_name in BORNE_BY_EITHER
