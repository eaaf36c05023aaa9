"""The trained parts: equations 2 and 3 of the paper, and a narrow layer for a frozen encoder."""

import torch
from torch import Tensor, nn

from quoth.attributors.mention.batches import Batch
from quoth.attributors.mention.frozen import STATE_SCALE
from quoth.attributors.mention.marks import MARKS, VALUES, Kind


class NarrowLayer(nn.Module):
    """A bidirectional LSTM, which learns what fine-tuning would: where the markers stand."""

    def __init__(self, encoder_width: int, width: int, dropout: float) -> None:
        super().__init__()
        self.width = width
        self.narrow = nn.Sequential(
            nn.Linear(encoder_width, width // 2), nn.LayerNorm(width // 2), nn.Dropout(dropout)
        )
        self.marks = nn.Embedding(MARKS * VALUES, width // 2)
        nn.init.normal_(self.marks.weight, std=0.7)
        self.forwards = nn.LSTM(width // 2, width // 2, batch_first=True)
        self.backwards = nn.LSTM(width // 2, width // 2, batch_first=True)

    def forward(self, inputs: Tensor, lengths: Tensor) -> Tensor:
        """(contexts, length, marks and encoder width) → (contexts, length, width)"""
        marks, states = inputs[..., :MARKS].long(), inputs[..., MARKS:]
        # A mention's own states are hidden, or the layer would learn the training novels' names.
        narrowed = self.narrow(states / STATE_SCALE) * (marks[..., :1] != Kind.MENTION)
        narrowed = narrowed + self.marks(marks + VALUES * torch.arange(MARKS).to(marks)).sum(2)
        # Reversing each context within its own length keeps the padding last, and is faster
        # than packing.
        rows = torch.arange(len(states), device=states.device)[:, None]
        mirror = (lengths[:, None] - 1 - torch.arange(states.shape[1], device=states.device)).abs()
        backwards = self.backwards(narrowed[rows, mirror])[0][rows, mirror]
        return torch.cat([self.forwards(narrowed)[0], backwards], 2)


class MentionNetwork(nn.Module):
    """`reader` turns a batch's inputs into token states. With none, they are states already."""

    def __init__(
        self, reader: nn.Module | None, width: int, voice_width: int, hidden: int, dropout: float
    ) -> None:
        super().__init__()
        self.reader = reader
        self.dropout = nn.Dropout(dropout)
        # One layer over [quote | mention | v | u], in two halves so that a quote is read once.
        self.quote = nn.Linear(width + voice_width, hidden)
        self.mention = nn.Linear(2 * width + voice_width, hidden, bias=False)
        self.score = nn.Linear(hidden, 1)

    def forward(self, batch: Batch) -> Tensor:
        """Return the log probability of each candidate: (questions, candidates)."""
        states = self.reader(batch.inputs, batch.lengths) if self.reader else batch.inputs
        rows = torch.arange(len(states), device=states.device)
        quote = self.dropout(states[rows, batch.quotes].float())
        mentions = self.dropout(states[rows[:, None, None], batch.mentions].flatten(2).float())
        hidden = self.quote(torch.cat([quote, batch.quote_voices], 1))[:, None]
        hidden = hidden + self.mention(torch.cat([mentions, batch.character_voices], 2))
        scores: Tensor = self.score(hidden.relu())[..., 0].float()
        return scores.masked_fill(batch.characters < 0, -1e9).log_softmax(1)
