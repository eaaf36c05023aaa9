"""Find people by what they do, in prose that has no speech tags: `Maya sets down the mug. "Go."`

A name that only ever opens a sentence cannot be told by its capital, and a short passage is too
little to show which words are ordinary. A list of common words settles both, unless the word
behaves as a name, as in `Fox shrugged.`
"""

import re
from collections import Counter
from collections.abc import Collection
from functools import cache
from pathlib import Path

import numpy as np

from quoth.language import lexicon
from quoth.language.shapes import plain_shape
from quoth.language.tokens import Tokens

# A sentence of narration, up to its subject and what follows that.
_SUBJECT = re.compile(r"[|.!>]([wavnx])(?=a?[VvxwN]|s[wn]|fs|[,-]f|:<)")
VERB = r"a?[Vvw]|[xf][sa]"  # after its subject, in any tense
# What follows a subject, up to the end of speech that has no tag.
_LEADS_SPEECH = re.compile(rf"(?:{VERB})[^.!<|]{{0,30}}[.!]<[^>]{{1,200}}>(?![NTPI]+V|V)")
# Light winks and darkness swallows, but only people do these.
_GESTURE = re.compile(
    r"""(?:blush|chuckl|cough|flinch|frown|giggl|grimac|grinn?|grunt|hesitat|laugh|nodd?|pout|scowl
        |shrugg?|smil|smirk|snort|squint|winc)(?:ed|e?s)""",
    re.VERBOSE,
)
_PLURAL_ENDINGS = ("s", "men", "people", "children", "folk")
_ALSO_NAMES = lexicon.words(
    """amber angel april archer art ash aspen august autumn bear blaze brook buck cash chance
    charity chase cherry chip clay cliff clover colt crystal dale dawn dean destiny drake ember
    faith fern finch fisher flint ford forest fox gale ginger glen grant hale harmony hawk hazel
    heath heather holly hope hunter iris ivy jade jay jewel joy lance lane lark laurel mason may
    meadow melody mercy miles patience pearl pepper pierce poppy porter prudence raven ray reed
    ridge river rock rod sage scarlet scout sky slate sparrow spike star sterling stone storm summer
    sunny tanner wade walker ward willow winter wolf wren"""
)


def is_common(word: str) -> bool:
    return all(part in _common_words() for part in word.split("-"))


@cache
def _common_words() -> frozenset[str]:
    listing = Path(__file__).with_name("shipped") / "common_words.txt"
    return frozenset(listing.read_text(encoding="utf-8").split())


def behaves_as_a_name(tokens: Tokens, subject: int) -> bool:
    """Say whether a sentence's subject is someone, though it may be a common word."""
    word, *verb = tokens.words[subject : subject + 2]
    gestures = any(map(_GESTURE.fullmatch, verb))
    if word in _ALSO_NAMES:
        return gestures or bool(_LEADS_SPEECH.match(tokens.shapes, subject + 1))
    return gestures and _is_a_singular_noun(word)


def _is_a_singular_noun(word: str) -> bool:
    """Neither "Men laughed." nor a fragment, such as "Almost smiled.", names anyone."""
    return plain_shape(word) in "wn" and word != "half" and not word.endswith(_PLURAL_ENDINGS)


def unmarked_subjects(tokens: Tokens) -> set[str]:
    """Return the words that open sentences beside speech as names would, but are not marked so."""
    lower_case = {word for word in tokens.spellings if word.islower()}
    with_speech = set(tokens.span_paragraphs)
    subjects = [
        at
        for at in (match.start(1) for match in _SUBJECT.finditer(tokens.shapes))
        if tokens.words[at] not in lower_case
        and not tokens.in_speech[at]
        and tokens.paragraphs[at] in with_speech
        and (tokens.shapes[at + 1] not in "wN" or _leads_as_a_name(tokens, at))
    ]
    # "Men" and "Had" open sentences too often for their count to tell.
    uses = Counter(tokens.words[at] for at in subjects if tokens.shapes[at] not in "nx")
    names = {word for word, count in uses.items() if count > 1 or not is_common(word)}
    return names | {tokens.words[at] for at in subjects if behaves_as_a_name(tokens, at)}


def _leads_as_a_name(tokens: Tokens, at: int) -> bool:
    """The next word is the rest of a name, or of no known class and so perhaps a verb."""
    is_present_tense = tokens.shapes[at + 1] == "w" and tokens.words[at + 1].endswith("s")
    return is_present_tense or not is_common(tokens.words[at])


def with_names(tokens: Tokens, words: Collection[str]) -> Tokens:
    """Mark each of `words` as a name, wherever it has a capital."""
    acts = np.roll(tokens.shaped("Vv"), -1)  # "May smiled", but not "May I?"
    may_be_one = tokens.shaped("wavn") | (tokens.shaped("x") & acts)
    is_name = tokens.among(words) & tokens.has_capital & may_be_one
    shapes = np.where(is_name, np.uint8(ord("N")), tokens.codes).tobytes().decode()
    return tokens.with_shapes(shapes)
