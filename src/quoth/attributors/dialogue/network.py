"""The dialogue network. A character is a column, so nothing is learned about one book's names."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from quoth.attributors.dialogue.grid import SHAPES
from quoth.attributors.dialogue.windows import DISTANCES, FEATURES, LINK_KINDS

IMPOSSIBLE = -1e4


@dataclass(frozen=True)
class NetworkConfig:
    token_width: int
    cell_width: int
    rounds: int
    dropout: float


def pool(states: Tensor, groups: Tensor, count: int) -> Tensor:
    """Max-pool (items, width) into (count, width). Nothing comes out below zero."""
    empty = states.new_zeros(count, states.shape[1])
    return empty.scatter_reduce(0, groups[:, None].expand_as(states), states, "amax")


class GatedConvolution(nn.Module):
    def __init__(self, width: int, dilation: int, dropout: float) -> None:
        super().__init__()
        self.dilation = dilation
        self.norm = nn.LayerNorm(width)
        self.mix = nn.Linear(3 * width, 2 * width)
        self.dropout = nn.Dropout(dropout)

    def forward(self, states: Tensor) -> Tensor:  # (tokens, width)
        step = self.dilation
        padded = functional.pad(self.norm(states), (0, 0, step, step))
        neighbours = torch.cat([padded[: -2 * step], padded[step:-step], padded[2 * step :]], -1)
        change: Tensor = self.dropout(functional.glu(self.mix(neighbours)))
        return states + change


class TokenEncoder(nn.Module):
    vectors: Tensor

    def __init__(self, vectors: Tensor, config: NetworkConfig) -> None:
        super().__init__()
        width = config.token_width
        self.register_buffer("vectors", vectors)
        self.words = nn.Linear(vectors.shape[1], width)
        self.shapes = nn.Embedding(2 * SHAPES, width)
        self.layers = nn.Sequential(
            nn.Dropout(config.dropout),
            *(GatedConvolution(width, dilation, config.dropout) for dilation in (1, 2, 4, 8)),
            nn.LayerNorm(width),
        )
        nn.init.normal_(self.shapes.weight, std=0.5)

    def forward(self, words: Tensor, shapes: Tensor, in_speech: Tensor) -> Tensor:
        embedded = self.words(self.vectors[words].float()) + self.shapes(2 * shapes + in_speech)
        states: Tensor = self.layers(embedded)
        return states  # (tokens, token width)


class Round(nn.Module):
    """Compare each character with their rivals, then read down the character's column."""

    def __init__(self, config: NetworkConfig) -> None:
        super().__init__()
        width = config.cell_width
        self.norm = nn.LayerNorm(width)
        self.own = nn.Linear(2 * width + 2, width)
        self.strongest = nn.Linear(width, width, bias=False)
        self.column = nn.LSTM(width, width // 2, bidirectional=True)
        self.output = nn.Linear(2 * width, width)
        self.dropout = nn.Dropout(config.dropout)
        self.roles = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 2))

    def forward(self, cells: Tensor, roles: Tensor, barred: Tensor) -> tuple[Tensor, Tensor]:
        """Refine the cells, and their logits for being the speaker and the addressee."""
        windows, rows, columns, width = cells.shape
        states = self.norm(cells)
        chances = roles.softmax(2)  # (windows, rows, columns, 2)
        weighted = states * chances[..., :1]
        rivals = weighted.sum(2, keepdim=True) - weighted
        compared = functional.relu(
            self.own(torch.cat([states, rivals, 4 * chances], -1))
            + self.strongest((states + barred).amax(2, keepdim=True))
        )
        read, _ = self.column((states + compared).transpose(0, 1).reshape(rows, -1, width))
        read = read.reshape(rows, windows, columns, width).transpose(0, 1)
        cells = cells + self.dropout(self.output(torch.cat([read, compared], -1)))
        return cells, self.roles(cells) + barred


class DialogueNetwork(nn.Module):
    def __init__(self, vectors: Tensor, config: NetworkConfig) -> None:
        super().__init__()
        narrow, width = config.token_width, config.cell_width
        self.tokens = TokenEncoder(vectors, config)
        self.link_kinds = nn.Embedding(LINK_KINDS, narrow)
        self.link = nn.Linear(narrow, narrow)
        self.row = nn.Linear(2 * narrow, width)
        self.cell = nn.Linear(2 * narrow + FEATURES, width)
        self.first_roles = nn.Sequential(nn.ReLU(), nn.Linear(width, 2))
        self.rounds = nn.ModuleList(Round(config) for _ in range(config.rounds))

        self.distances = nn.Embedding(DISTANCES, narrow)
        self.pair = nn.Linear(narrow, narrow)
        self.span_edges = nn.Linear(2 * narrow, width)
        self.norm = nn.LayerNorm(width)
        self.span_cell = nn.Linear(width + narrow, width)
        self.span_score = nn.Sequential(nn.ReLU(), nn.Linear(width, 1))
        self.dropout = nn.Dropout(config.dropout)
        for embedding in (self.link_kinds, self.distances):
            nn.init.normal_(embedding.weight, std=0.1)

    def forward(
        self,
        features: Tensor,
        absent: Tensor,
        tokens: Tensor,
        spans: Tensor,
        links: Tensor,
        pairs: Tensor,
    ) -> tuple[Tensor, Tensor]:
        """Score a `windows.Batch`.

        Returns each span's speaker logits, (spans, columns), and each round's speaker and
        addressee logits for the span's row, (rounds, spans, columns, 2).
        """
        windows, rows, columns, _ = features.shape
        words, shapes, in_speech, token_rows = tokens.unbind(1)
        span_rows, opens, closes = spans.unbind(1)
        link_tokens, link_rows, link_columns, link_in_speech, link_kinds = links.unbind(1)
        pair_links, pair_spans, pair_columns, distances = pairs.unbind(1)

        states = self.tokens(words, shapes, in_speech)
        linked = self.link(states).index_select(0, link_tokens) + self.link_kinds(link_kinds)
        # Speech is pooled apart from narration, since a name in speech is mostly the addressee.
        link_cells = 2 * (link_rows * columns + link_columns) + link_in_speech
        mentioned = pool(linked, link_cells, 2 * windows * rows * columns)
        row_states = pool(states, 2 * token_rows + in_speech, 2 * windows * rows)
        cells = self.cell(
            torch.cat([self.dropout(mentioned).reshape(windows, rows, columns, -1), features], -1)
        ) + self.row(self.dropout(row_states).reshape(windows, rows, 1, -1))

        barred = absent[:, None, :, None] * IMPOSSIBLE
        roles = self.first_roles(cells) + barred
        by_round = []
        for round_ in self.rounds:
            cells, roles = round_(cells, roles, barred)
            by_round.append(roles.flatten(0, 1).index_select(0, span_rows))

        # One paragraph can hold several speakers, so each span weighs the mentions near it.
        paired = self.pair(linked.relu()).index_select(0, pair_links) + self.distances(distances)
        nearby = pool(paired, pair_spans * columns + pair_columns, spans.shape[0] * columns)
        span_cells = self.norm(cells.flatten(0, 1).index_select(0, span_rows))
        edges = self.span_edges(torch.cat([states[opens], states[closes]], -1))
        hidden = self.span_cell(
            torch.cat([span_cells, nearby.reshape(spans.shape[0], columns, -1)], -1)
        )
        speakers = self.span_score(hidden + edges[:, None])[..., 0] + by_round[-1][..., 0]
        return speakers, torch.stack(by_round)
