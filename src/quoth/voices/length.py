"""A control that hears only how much is said."""

from collections.abc import Sequence

import numpy as np

from quoth.voices import Collection, Vectors

# Keeps the angle of any text under a half turn, so the cosine falls as lengths part.
_RADIANS_PER_LOG = 0.125


class Length:
    def embed(self, collections: Sequence[Collection]) -> Vectors:
        angles = np.log1p([len(" ".join(lines)) for lines in collections]) * _RADIANS_PER_LOG
        return np.stack([np.cos(angles), np.sin(angles)], axis=1)
