"""The vectors of equation 3: v for each character, and u for each quotation."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from quoth.attributors.mention.batches import Question
from quoth.attributors.mention.contexts import Context
from quoth.voices import Collection, Vectors, Voice, unit


class VoiceVectors(NamedTuple):
    characters: Tensor  # (cast, width), with zeros for those who have no explicit speech
    quotes: Tensor  # (quotations, width)

    @classmethod
    def embed(
        cls, voice: Voice, speech: Sequence[Collection], quotations: Sequence[str], width: int
    ) -> Self:
        """`speech` is each character's explicit quotations."""
        heard = [place for place, collection in enumerate(speech) if collection]
        collections = [*(speech[place] for place in heard), *([text] for text in quotations)]
        vectors = torch.from_numpy(unit(_resized(voice.embed(collections), width))).half()
        characters = torch.zeros(len(speech), width, dtype=torch.half)
        characters[heard] = vectors[: len(heard)]
        return cls(characters, vectors[len(heard) :])

    def save(self, file: Path) -> None:
        save_file({name: part.contiguous() for name, part in self._asdict().items()}, file)

    @classmethod
    def load(cls, file: Path) -> Self:
        return cls(**load_file(file))

    def questions(self, contexts: Sequence[Context]) -> list[Question]:
        characters = self.characters.float()
        return [
            Question(context, characters, quote)
            for context, quote in zip(contexts, self.quotes.float(), strict=True)
        ]


def _resized(vectors: Vectors, width: int) -> Vectors:
    """Pad narrow vectors. Project wide ones at random, which nearly keeps their cosines."""
    if vectors.shape[1] <= width:
        return np.pad(vectors, [(0, 0), (0, width - vectors.shape[1])])
    directions = np.random.default_rng(0).standard_normal((vectors.shape[1], width), np.float32)
    projected: Vectors = vectors @ directions
    return projected
