"""The idiolect network: learned weights on counts, measured against the other collections."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from quoth.voices.idiolect.features import KINDS
from quoth.voices.idiolect.inputs import SIZE_WIDTH, SKETCH


class Table(nn.Module):
    """Frozen vectors for some of the vocabulary. `rows` gives each number's, and row 0 is none."""

    def __init__(self, rows: Tensor, vectors: Tensor) -> None:
        super().__init__()
        self.rows, self.vectors = nn.Buffer(rows), nn.Buffer(vectors)


class Tables(NamedTuple):
    frequency: Tensor  # the scaled log of each vocabulary number's
    manner: Table  # distilled from UAR
    topics: Table  # pretrained word vectors


class IdiolectNetwork(nn.Module):
    def __init__(self, tables: Tables) -> None:
        super().__init__()
        self.frequency = nn.Buffer(tables.frequency)
        self.manner, self.topics = tables.manner, tables.topics
        self.own_weights = nn.Parameter(torch.zeros(len(tables.frequency)))
        self.manner_scales = nn.Parameter(torch.zeros(tables.manner.vectors.shape[1]))
        self.gains = nn.Sequential(nn.Linear(KINDS + 3, 16), nn.Tanh(), last := nn.Linear(16, 4))
        nn.init.zeros_(last.weight)
        self.size = nn.Sequential(nn.Linear(1, 16), nn.Tanh(), nn.Linear(16, SIZE_WIDTH))
        self.mix = nn.Parameter(torch.tensor([-1.2, -1.5, 3.0]))

    def forward(
        self,
        rows: Tensor,
        columns: Tensor,
        counts: Tensor,
        shares: Tensor,
        numbers: Tensor,
        kinds: Tensor,
        slots: Tensor,
        signs: Tensor,
        spread: Tensor,
        sizes: Tensor,
    ) -> Tensor:
        """Take `Inputs` and return (collections, width). The last columns stand for size."""

        def by_entry(of_features: Tensor) -> Tensor:
            return of_features.gather(0, columns)  # indexing is exported as a far slower operator

        def bag(places: Tensor, values: Tensor, width: int) -> Tensor:
            empty = torch.zeros(sizes.shape[0] * width, device=values.device)
            return empty.scatter_add(0, rows * width + by_entry(places), values).view(-1, width)

        frequency = self.frequency[numbers]
        context = [torch.eye(KINDS)[kinds], frequency[:, None], spread[:, :1] / 2]
        gains = self.gains(torch.cat([*context, (spread[:, 1:] + 8) / 3], 1))  # (features, 4)
        weight, saturation, manner_weight, topic_weight = gains.exp().unbind(1)
        rarity = torch.exp(-0.3 * frequency)

        # Shared wording: each feature counts for less each time that it is repeated.
        weight = weight * rarity * self.own_weights[numbers].exp() * signs / saturation.log1p()
        wording = bag(slots, (counts * by_entry(saturation)).log1p() * by_entry(weight), SKETCH)

        # Vectors let different wording count as alike.
        def total(table: Table, values: Tensor) -> Tensor:
            weights = bag(table.rows[numbers].long(), values, len(table.vectors))
            return _unit(weights @ table.vectors.float())

        manner = total(self.manner, shares * by_entry(manner_weight)) * self.manner_scales.exp()
        topics = total(self.topics, counts.sqrt() * by_entry(topic_weight * rarity))

        manner_part, topic_part, caution = self.mix.exp()
        scale = sizes[:, :1]
        blocks = [
            _centred(_unit(wording), scale, caution),
            _centred(manner, scale, caution) * manner_part,
            _centred(topics, scale, caution) * topic_part,
            self.size((sizes[:, 1:] - 2) / 1.5) * 0.3,
        ]
        return torch.cat(blocks, 1)


def _centred(vectors: Tensor, scale: Tensor, caution: Tensor) -> Tensor:
    """Take away what the collections share, and by ridge regression what comes of their size."""
    scale = scale - scale.mean()
    trend = scale.T @ vectors / (scale.square().sum() + caution)
    return _unit(vectors - vectors.mean(0) - scale * trend)


def _unit(vectors: Tensor) -> Tensor:
    return functional.normalize(vectors, dim=1, eps=1e-6)
