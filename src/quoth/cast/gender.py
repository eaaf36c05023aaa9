"""Weigh the evidence for a character's gender."""

import re
from collections import Counter

from quoth.cast.names import Name
from quoth.cast.usage import Usage
from quoth.language import lexicon
from quoth.language.given_names import usual_gender
from quoth.language.lexicon import Gender
from quoth.language.tokens import Tokens

# The next pronoun that can mean the subject: no other person comes between.
_PRONOUN_AHEAD = re.compile(r"(?:[^NTnPHO<>|]|<[^>]{0,60}>){0,14}(?:[PO]|H(?=[wnv]))")
_REFERS_BACK = lexicon.words("he she his her himself herself")
_USES_A_PRONOUN = 20  # with more uses of a name to each pronoun, the pronouns may be strays


def pronoun_ahead(tokens: Tokens, subject_end: int) -> Gender:
    """Return the gender of the next pronoun that may refer back to a subject."""
    match = _PRONOUN_AHEAD.match(tokens.shapes, subject_end)
    if match and (pronoun := tokens.words[match.end() - 1]) in _REFERS_BACK:
        return lexicon.PRONOUNS[pronoun]
    return Gender.UNKNOWN


def name_votes(name: Name, usage: Usage) -> Counter[Gender]:
    """Return what a name says of itself, on a scale where one pronoun is one vote."""
    if name.gender is not Gender.UNKNOWN:
        return Counter({name.gender: 1 if _is_belied(name, usage) else 4 + 3 * usage.count})
    votes: Counter[Gender] = Counter()
    if name.words:
        votes[usual_gender(name.words[0])] += 4
        votes[lexicon.PERSON_NOUNS.get(name.words[-1], Gender.UNKNOWN)] += 2
    return votes


def _is_belied(name: Name, usage: Usage) -> bool:
    """A captain is a man and a nurse a woman, unless the pronouns say otherwise.

    One pronoun then leaves the gender open, since the captain may have taken her hand.
    """
    shown = majority(usage.pronouns)
    return (
        lexicon.OPEN_RANKS.issuperset(name.titles)
        and not shown.fits(name.gender)
        and usage.pronouns[shown] * _USES_A_PRONOUN >= usage.count
    )


def majority(votes: Counter[Gender], least: int = 1) -> Gender:
    """Return the gender with twice the votes of the other, and at least `least` more."""
    male, female = votes[Gender.MALE], votes[Gender.FEMALE]
    if male >= 2 * female + least:
        return Gender.MALE
    return Gender.FEMALE if female >= 2 * male + least else Gender.UNKNOWN
