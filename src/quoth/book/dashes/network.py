"""The network that says where dashed speech stops and resumes."""

import torch
from torch import Tensor, nn

from quoth.book.dashes.encoding import FEATURES, SHAPES
from quoth.neural.dropout import Dropout
from quoth.neural.pooling import pool


class DashNetwork(nn.Module):
    """One BiLSTM reads a paragraph's tokens, and another reads its clauses."""

    def __init__(self, words: int, word_width: int, width: int, dropout: float) -> None:
        super().__init__()
        self.words = nn.Embedding(words, word_width)
        self.shapes = nn.Embedding(SHAPES, word_width)
        self.features = nn.Linear(FEATURES, word_width)
        self.tokens = nn.LSTM(word_width, width // 2, bidirectional=True)
        self.clause = nn.Sequential(Dropout(dropout), nn.Linear(3 * width, width), nn.ReLU())
        self.clauses = nn.LSTM(width, width // 2, bidirectional=True)
        self.dropout = Dropout(dropout)
        self.breaks = nn.Sequential(nn.Linear(2 * width, width), nn.ReLU(), nn.Linear(width, 2))
        self.alone = nn.Linear(width, 1)
        nn.init.normal_(self.words.weight, std=0.1)
        nn.init.normal_(self.shapes.weight, std=0.3)

    def forward(
        self, symbols: Tensor, features: Tensor, owners: Tensor, edges: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Score an `encoding.Batch`.

        Returns the logits that each clause but the first is speech, if the one before is narration
        and if it is speech, (clauses - 1, paragraphs, 2). Then a cruder guess at every clause.
        """
        clauses, paragraphs, _ = edges.shape
        embedded = self.words(symbols[..., 0]) + self.shapes(symbols[..., 1])
        states = self.tokens(embedded + self.features(features))[0].flatten(0, 1)
        pooled = pool(states, owners.flatten(), clauses * paragraphs + 1)[:-1]
        ends = states.index_select(0, edges.flatten()).reshape(clauses * paragraphs, -1)
        alone = self.clause(torch.cat([pooled, ends], -1)).reshape(clauses, paragraphs, -1)
        read = self.dropout(alone + self.clauses(alone)[0])
        return self.breaks(torch.cat([read[:-1], read[1:]], -1)), self.alone(alone)[..., 0]
