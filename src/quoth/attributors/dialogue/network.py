"""The dialogue networks. A character is a column, so nothing is learned about one book's names."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from quoth.attributors.dialogue.grid import SHAPES
from quoth.attributors.dialogue.habits import HABITS
from quoth.attributors.dialogue.layers import GatedConvolution, Round, in_blocks
from quoth.attributors.dialogue.windows import DISTANCES, FEATURES, LINK_KINDS
from quoth.neural.dropout import Dropout
from quoth.neural.pooling import pool

IMPOSSIBLE = -1e4


@dataclass(frozen=True)
class NetworkConfig:
    token_width: int
    cell_width: int
    own_words: int  # how many of the commonest words get a trained vector as well
    reading_rounds: int
    revising_rounds: int
    dropout: float


class TokenEncoder(nn.Module):
    vectors: Tensor

    def __init__(self, vectors: Tensor, config: NetworkConfig) -> None:
        super().__init__()
        width = config.token_width
        self.register_buffer("vectors", vectors)
        self.words = nn.Linear(vectors.shape[1], width)
        self.own_words = nn.Embedding(config.own_words + 1, width, padding_idx=-1)
        self.shapes = nn.Embedding(2 * SHAPES, width)
        self.layers = nn.Sequential(
            Dropout(config.dropout),
            *(GatedConvolution(width, dilation, config.dropout) for dilation in (1, 2, 4, 8)),
            nn.LayerNorm(width),
        )
        nn.init.normal_(self.shapes.weight, std=0.5)
        nn.init.zeros_(self.own_words.weight)

    def forward(self, words: Tensor, shapes: Tensor, in_speech: Tensor) -> Tensor:
        """Return (tokens, token width)."""
        return self.in_context(self.embed(words), shapes, in_speech)

    def embed(self, words: Tensor) -> Tensor:
        own: Tensor = self.own_words(words.clamp(max=self.own_words.num_embeddings - 1))
        return in_blocks(self.words, self.vectors[words].float()) + own

    def in_context(self, embedded: Tensor, shapes: Tensor, in_speech: Tensor) -> Tensor:
        return in_blocks(self.layers, embedded + self.shapes(2 * shapes + in_speech))


class Rounds(nn.Module):
    def __init__(self, count: int, config: NetworkConfig) -> None:
        super().__init__()
        width = config.cell_width
        self.first_roles = nn.Sequential(nn.LayerNorm(width), nn.ReLU(), nn.Linear(width, 2))
        self.rounds = nn.ModuleList(Round(width, config.dropout) for _ in range(count))

    def forward(self, cells: Tensor, absent: Tensor, span_rows: Tensor) -> tuple[Tensor, Tensor]:
        """Return the cells, and the logits of each span's row before and after each round.

        Those are (rounds + 1, spans, columns, 2), for being the speaker and the addressee.
        """
        barred = absent[:, None, :, None] * IMPOSSIBLE
        roles = [self.first_roles(cells) + barred]
        for round_ in self.rounds:
            cells, refined = round_(cells, roles[-1], barred)
            roles.append(refined)
        return cells, torch.stack(roles).flatten(1, 2).index_select(1, span_rows)


class Reader(nn.Module):
    """Guess the speakers of a window from its words."""

    def __init__(self, vectors: Tensor, config: NetworkConfig) -> None:
        super().__init__()
        narrow, width = config.token_width, config.cell_width
        self.tokens = TokenEncoder(vectors, config)
        self.link_kinds = nn.Embedding(LINK_KINDS, narrow)
        self.link = nn.Linear(narrow, narrow)
        self.row = nn.Linear(2 * narrow, width)
        self.cell = nn.Linear(2 * narrow + FEATURES, width)
        self.rounds = Rounds(config.reading_rounds, config)

        self.distances = nn.Embedding(DISTANCES, narrow)
        self.pair = nn.Linear(narrow, narrow)
        self.span_edges = nn.Linear(2 * narrow, width)
        self.norm = nn.LayerNorm(width)
        self.span_cell = nn.Linear(width + narrow, width)
        self.span_score = nn.Sequential(nn.ReLU(), nn.Linear(width, 1))
        self.dropout = Dropout(config.dropout)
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
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Score a `windows.Batch`.

        Returns each span's speaker logits, (spans, columns), the logits of `Rounds`, and the cells.
        """
        windows, rows, columns, _ = features.shape
        words, shapes, in_speech, token_rows = tokens.unbind(1)
        span_rows, opens, closes = spans.unbind(1)
        link_tokens, link_rows, link_columns, link_in_speech, link_kinds = links.unbind(1)
        pair_links, pair_spans, pair_columns, distances = pairs.unbind(1)

        states = self.tokens(words, shapes, in_speech)
        linked = in_blocks(self.link, states).index_select(0, link_tokens)
        linked = linked + self.link_kinds(link_kinds)
        # Speech is pooled apart from narration, since a name in speech is mostly the addressee.
        link_cells = 2 * (link_rows * columns + link_columns) + link_in_speech
        mentioned = pool(linked, link_cells, 2 * windows * rows * columns)
        row_states = pool(states, 2 * token_rows + in_speech, 2 * windows * rows)
        cells = self.cell(
            torch.cat([self.dropout(mentioned).reshape(windows, rows, columns, -1), features], -1)
        ) + self.row(self.dropout(row_states).reshape(windows, rows, 1, -1))
        cells, roles = self.rounds(cells, absent, span_rows)

        # One paragraph can hold several speakers, so each span weighs the mentions near it.
        paired = in_blocks(self.pair, linked.relu()).index_select(0, pair_links)
        paired = paired + self.distances(distances)
        nearby = pool(paired, pair_spans * columns + pair_columns, spans.shape[0] * columns)
        span_cells = self.norm(cells.flatten(0, 1).index_select(0, span_rows))
        edges = in_blocks(self.span_edges, torch.cat([states[opens], states[closes]], -1))
        hidden = in_blocks(
            self.span_cell, torch.cat([span_cells, nearby.reshape(spans.shape[0], columns, -1)], -1)
        )
        speakers = in_blocks(self.span_score, hidden + edges[:, None])[..., 0]
        return speakers + roles[-1, ..., 0], roles, cells


class Reviser(nn.Module):
    """Think again about the reader's cells, knowing each character's habits."""

    def __init__(self, config: NetworkConfig) -> None:
        super().__init__()
        width = config.cell_width
        self.habits = nn.Linear(HABITS, width)
        self.rounds = Rounds(config.revising_rounds, config)

    def forward(self, cells: Tensor, habits: Tensor, absent: Tensor, span_rows: Tensor) -> Tensor:
        """Return the logits of `Rounds`."""
        roles: Tensor = self.rounds(cells + self.habits(habits), absent, span_rows)[1]
        return roles


class DialogueNetwork(nn.Module):
    """The two networks, which are trained together and run apart."""

    def __init__(self, vectors: Tensor, config: NetworkConfig) -> None:
        super().__init__()
        self.reader = Reader(vectors, config)
        self.reviser = Reviser(config)
