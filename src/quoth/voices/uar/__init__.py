"""UAR: a transformer reads each utterance, and attention across them makes one vector."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Self

import numpy as np
import torch

from quoth.neural.hardware import best_device
from quoth.voices import Collection, Vectors
from quoth.voices.encodings import Encodings
from quoth.voices.uar import checkpoint
from quoth.voices.uar.network import UarNetwork


class Uar:
    def __init__(self, network: UarNetwork, cache: str | None = None) -> None:
        self._network = network.to(best_device()).eval()
        folder, settings = Path(cache) if cache else None, f"uar {network.max_tokens}"
        self._encodings = Encodings(network.encode, network.transformer, settings, folder)

    @classmethod
    def load(
        cls, model: str, encoder: str | None = None, max_tokens: int = 64, cache: str | None = None
    ) -> Self:
        return cls(checkpoint.load(model, encoder, max_tokens), cache)

    @classmethod
    def untrained(
        cls, model: str, width: int = 512, max_tokens: int = 64, cache: str | None = None
    ) -> Self:
        return cls(checkpoint.untrained(model, width, max_tokens), cache)

    def embed(self, collections: Sequence[Collection]) -> Vectors:
        encoded = list(self._encodings.of(collections))
        by_size = defaultdict(list)
        for number, utterances in enumerate(encoded):
            by_size[len(utterances)].append(number)
        linear = self._network.linear
        vectors = np.zeros((len(encoded), linear.out_features), np.float32)
        with torch.inference_mode():
            for numbers in by_size.values():
                batch = torch.from_numpy(np.stack([encoded[number] for number in numbers]))
                vectors[numbers] = self._network.pool(batch.to(linear.weight.device)).cpu().numpy()
        return vectors
