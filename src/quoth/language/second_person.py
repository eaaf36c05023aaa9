"""Read a story that says `you ask` as if it said `I ask`, so that it has a narrator."""

from dataclasses import replace

import numpy as np

from quoth.language.shapes import plain_shape
from quoth.language.tokens import Tokens

_IN_THE_FIRST_PERSON = {"you": "i", "your": "my", "yourself": "myself"}
_LEAST_SHARE_TAGGED = 0.03  # of spans. An author's aside to the reader is not enough.


def in_the_first_person(tokens: Tokens) -> Tokens:
    tags = sum(
        tokens.shapes.startswith(("fV", "fv", "fw"), at + 1)
        and tokens.spellings[tokens.forms[at + 1]] == "you"
        for at in tokens.closes
    )
    if tags <= _LEAST_SHARE_TAGGED * len(tokens.closes):
        return tokens
    forms, codes = tokens.forms.copy(), tokens.codes.copy()
    for form, (second, first) in enumerate(_IN_THE_FIRST_PERSON.items(), len(tokens.folded)):
        narrated = np.flatnonzero(tokens.among([second]) & ~tokens.in_speech)
        forms[narrated], codes[narrated] = form, ord(plain_shape(first))
    return replace(
        tokens,
        forms=forms,
        spellings=[*tokens.spellings, *_IN_THE_FIRST_PERSON],
        folded=[*tokens.folded, *_IN_THE_FIRST_PERSON.values()],
        shapes=codes.tobytes().decode(),
    )
