"""Cut the narration around each quotation, with all speech masked, and list its candidates."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from quoth.cast.coreference import Reference
from quoth.language.shapes import PARAGRAPH, SPAN_START
from quoth.language.tokens import Tokens

QUOTE, OTHER_QUOTE, BREAK = "[QUOTE]", "[ALTQUOTE]", "[PAR]"
_LONGEST = 512  # wordpieces, with the two that open and close a context


class Context(NamedTuple):
    """One quotation's surroundings. Its candidates are in order of distance, nearest first."""

    inputs: Tensor  # (length) wordpieces, or (length, width) states once a frozen part has run
    quote: int  # the place of `QUOTE`
    mentions: Tensor  # (candidates, 2) the places of each one's first and last wordpiece
    characters: Tensor  # (candidates) places in the cast

    def nearest(self, count: int) -> Context:
        return self._replace(mentions=self.mentions[:count], characters=self.characters[:count])

    def compacted(self) -> Context:
        """Drop the states that the scorer does not look at."""
        used = torch.cat([torch.tensor([self.quote]), self.mentions.flatten()])
        kept, places = torch.unique(used, return_inverse=True)
        return Context(self.inputs[kept], int(places[0]), places[1:].view(-1, 2), self.characters)


class Wordpieces(NamedTuple):
    """What cutting contexts needs of an encoder's tokenizer."""

    split: Callable[[list[str]], list[list[int]]]
    opening: int
    closing: int


def cut_contexts(
    tokens: Tokens,
    references: Sequence[Reference],
    spans: Iterable[int],
    wordpieces: Wordpieces,
    window: int,
) -> Iterator[Context]:
    """Yield the context of each numbered span: `window` tokens of narration on either side."""
    kept = np.flatnonzero(~tokens.in_speech | tokens.shaped(SPAN_START))
    quotes = np.flatnonzero(tokens.shaped(SPAN_START)[kept])
    # The paper's spans leave out their two quotation marks, which then count as narration.
    counted = np.cumsum(1 + tokens.shaped(SPAN_START)[kept] - tokens.shaped(PARAGRAPH)[kept])
    markers = {SPAN_START: OTHER_QUOTE, PARAGRAPH: BREAK}
    *by_form, (target,) = wordpieces.split([*(markers.get(s, s) for s in tokens.spellings), QUOTE])
    split = [by_form[form] for form in tokens.forms[kept].tolist()]
    pieces = np.fromiter(chain.from_iterable(split), np.int64)
    starts = np.cumsum([0, *map(len, split)])

    narrated = [one for one in references if not tokens.in_speech[one.start]]
    table = np.array(narrated, np.int64).reshape(-1, 3)
    places = starts[np.searchsorted(kept, table[:, :2])] - [0, 1]
    for span in spans:
        quote, middle = starts[quotes[span]], counted[quotes[span]] - 1
        start, end = starts[np.searchsorted(counted, [middle - window, middle + window], "right")]
        start, end = _shortened(start, quote, end)
        inputs = np.concatenate([[wordpieces.opening], pieces[start:end], [wordpieces.closing]])
        inputs[quote - start + 1] = target
        near = np.arange(*np.searchsorted(places[:, 0], [start, end]))
        near = near[places[near, 1] < end]
        near = near[np.abs(places[near] - quote).min(1).argsort(kind="stable")]
        yield Context(
            torch.from_numpy(inputs),
            int(quote - start + 1),
            torch.from_numpy(places[near] - start + 1),
            torch.from_numpy(table[near, 2]),
        )


def save_contexts(contexts: Sequence[Context], file: Path) -> None:
    inputs, quotes, mentions, characters = zip(*contexts, strict=True)
    columns = {
        "inputs": torch.cat(inputs),
        "lengths": torch.tensor([len(one) for one in inputs]),
        "quotes": torch.tensor(quotes),
        "mentions": torch.cat(mentions),
        "characters": torch.cat(characters),
        "counts": torch.tensor([len(one) for one in characters]),
    }
    save_file(columns, file)


def load_contexts(file: Path) -> list[Context]:
    columns = load_file(file)
    counts = columns["counts"].tolist()
    return list(
        map(
            Context,
            torch.split(columns["inputs"], columns["lengths"].tolist()),
            columns["quotes"].tolist(),
            torch.split(columns["mentions"], counts),
            torch.split(columns["characters"], counts),
            strict=True,
        )
    )


def _shortened(start: int, quote: int, end: int) -> tuple[int, int]:
    """Fit a context to the encoder, taking from its longer side first."""
    room = _LONGEST - 2
    start = max(start, min(quote - room // 2, end - room))
    return start, min(end, start + room)
