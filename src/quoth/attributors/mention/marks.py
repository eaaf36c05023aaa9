"""Tell the narrow layer what a frozen encoder cannot: how each token stands to the quotation."""

from collections.abc import Iterator, Sequence
from enum import IntEnum

import numpy as np
import torch

from quoth.attributors.mention.contexts import BREAK, OTHER_QUOTE, Context, Wordpieces

MARKS = 4  # for each token: its kind, whose mention it is, its paragraph and its distance
VALUES = 32  # that a mark can take
_FURTHEST_CHARACTER, _FURTHEST_PARAGRAPH = 5, 8


class Kind(IntEnum):
    WORD = 0
    QUOTE = 1
    OTHER_QUOTE = 2
    BREAK = 3
    MENTION = 4


def add_marks(
    encoded: Sequence[Context], contexts: Sequence[Context], wordpieces: Wordpieces
) -> Iterator[Context]:
    """Put the marks of each of `contexts` before its states in `encoded`."""
    (other_quote,), (paragraph_break,) = wordpieces.split([OTHER_QUOTE, BREAK])
    for states, (pieces, quote, mentions, characters) in zip(encoded, contexts, strict=True):
        is_break, is_other = pieces.numpy() == paragraph_break, pieces.numpy() == other_quote
        kinds = Kind.BREAK * is_break + Kind.OTHER_QUOTE * is_other
        kinds[quote] = Kind.QUOTE
        # Characters are numbered from the nearest, so a mark says nothing of who one is.
        owners, numbers = np.zeros_like(kinds), dict[int, int]()
        for (first, last), character in zip(mentions.tolist(), characters.tolist(), strict=True):
            kinds[first : last + 1] = Kind.MENTION
            owners[first : last + 1] = numbers.setdefault(character, len(numbers) + 1)
        paragraphs = is_break.cumsum() - is_break[:quote].sum()
        offsets = np.arange(len(kinds)) - quote
        columns = [
            kinds,
            owners.clip(max=_FURTHEST_CHARACTER),
            paragraphs.clip(-_FURTHEST_PARAGRAPH, _FURTHEST_PARAGRAPH) + VALUES // 2,
            np.sign(offsets) * (1.5 * np.log2(np.abs(offsets) + 1)).round() + VALUES // 2,
        ]
        marks = torch.from_numpy(np.stack(columns, 1).astype(np.int8))
        yield states._replace(inputs=torch.cat([marks, states.inputs], 1))
