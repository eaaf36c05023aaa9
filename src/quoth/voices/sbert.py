"""SBERT: the mean of a sentence encoder's vectors."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sentence_transformers import SentenceTransformer
from torch import Tensor

from quoth.voices import Collection, Vectors
from quoth.voices.encodings import Encodings


class Sbert:
    def __init__(self, model: str, revision: str | None = None, cache: str | None = None) -> None:
        """`model` is a folder or a name on the Hugging Face Hub."""
        encoder = SentenceTransformer(model, revision=revision)

        def encode(utterances: list[str]) -> Tensor:
            return encoder.encode(utterances, batch_size=16, convert_to_tensor=True)

        settings = f"{encoder} {encoder.max_seq_length}"
        self._encodings = Encodings(encode, encoder, settings, Path(cache) if cache else None)

    def embed(self, collections: Sequence[Collection]) -> Vectors:
        return np.stack([vectors.mean(0) for vectors in self._encodings.of(collections)])
