"""A control that hears nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from zlib import crc32

import numpy as np

from quoth.voices import Collection, Vectors


@dataclass(frozen=True)
class Noise:
    """Random vectors. They are positive, so they share a direction as an encoder's vectors do."""

    width: int = 512

    def embed(self, collections: Sequence[Collection]) -> Vectors:
        seeds = (crc32("\n".join(lines).encode()) for lines in collections)
        return np.stack([np.random.default_rng(seed).random(self.width) for seed in seeds])
