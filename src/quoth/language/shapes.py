"""Give each token a shape: one letter for its part in a sentence.

    |  paragraph       N  name          P  he, she       V  speech verb     a  adverb
    <  span start      T  title         I  I             v  past verb       r  preposition
    >  span end        p  de, van       O  him, me       x  auxiliary       f  function word
    .  full stop       n  person noun   H  his, my       s  clitic          w  any other word
    !  ! or ?          D  determiner    -  dash, ...     , ; : ( )  themselves

So `"Come," said old Mrs. Grey.` is `|<w,>VwTN.`
"""

import numpy as np
from numpy.typing import NDArray

from quoth.language import lexicon

PARAGRAPH, SPAN_START, SPAN_END = "|", "<", ">"
ALPHABET = "|<>.!-,;:()NTpnDPIOHVvxsarfw"
NAME = r"(?=[TpN])(?:T{0,3}(?:p{0,2}N){1,4}|T(?:p?T){0,2})"

_CLASSES = {
    "f": lexicon.FUNCTION_WORDS,
    "r": lexicon.PREPOSITIONS,
    "a": lexicon.ADVERBS,
    "p": lexicon.PARTICLES,
    "s": lexicon.CLITICS,
    "x": lexicon.AUXILIARIES,
    "v": lexicon.IRREGULAR_PASTS,
    "V": lexicon.SPEECH_VERBS,
    "n": lexicon.PERSON_NOUNS,
    "D": lexicon.DETERMINERS,
    "H": lexicon.POSSESSIVES,
    "O": lexicon.OBJECTS,
    "P": ("he", "she"),
    "I": ("i",),
    "!": "!?",
    "-": "—…",
} | {mark: mark for mark in "|<>.,;:()"}
_SHAPES = {word: shape for shape, members in _CLASSES.items() for word in members}


def among(codes: NDArray[np.uint8], letters: str) -> NDArray[np.bool_]:
    """Say for each shape whether it is one of `letters`."""
    flags = np.zeros(len(codes), bool)
    for letter in letters.encode():
        flags |= codes == letter
    return flags


def plain_shape(word: str) -> str:
    """Return the shape of a folded word, were it no name or title."""
    if word in _SHAPES:
        return _SHAPES[word]
    if len(word) > 4 and word.endswith(("ed", "ly")):
        return "v" if word.endswith("ed") else "a"
    return "n" if word.rpartition("-")[2] in lexicon.PERSON_NOUNS else "w"
