"""The narrow layer, which learns over a frozen encoder's states what fine-tuning would."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from quoth.attributors.mention.frozen import STATE_SCALE
from quoth.attributors.mention.marks import MARKS, VALUES, Kind
from quoth.neural.dropout import Dropout


class BothWays(nn.Module):
    """A bidirectional LSTM that doubles the width."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.forwards = nn.LSTM(width, width, batch_first=True)
        self.backwards = nn.LSTM(width, width, batch_first=True)

    def forward(self, states: Tensor, lengths: Tensor) -> Tensor:
        # Reversing each context within its own length keeps the padding last, and is faster
        # than packing.
        rows = torch.arange(len(states), device=states.device)[:, None]
        mirror = (lengths[:, None] - 1 - torch.arange(states.shape[1], device=states.device)).abs()
        backwards = self.backwards(states[rows, mirror])[0][rows, mirror]
        return torch.cat([self.forwards(states)[0], backwards], 2)


class NarrowLayer(nn.Module):
    """Reads a context twice. The second time, a mention knows of its character's other ones."""

    def __init__(self, encoder_width: int, width: int, dropout: float) -> None:
        super().__init__()
        self.width = width
        self.narrow = nn.Sequential(
            nn.Linear(encoder_width, width // 2), nn.LayerNorm(width // 2), Dropout(dropout)
        )
        self.marks = nn.Embedding(MARKS * VALUES, width // 2)
        nn.init.normal_(self.marks.weight, std=0.7)
        self.first, self.second = BothWays(width // 2), BothWays(width // 2)
        self.join = nn.Linear(2 * width, width // 2)

    def forward(self, inputs: Tensor, lengths: Tensor) -> Tensor:
        """(contexts, length, marks and encoder width) → (contexts, length, width)"""
        marks, states = inputs[..., :MARKS].long(), inputs[..., MARKS:]
        # A mention's own states are hidden, or the layer would learn the training novels' names.
        narrowed = self.narrow(states / STATE_SCALE) * (marks[..., :1] != Kind.MENTION)
        narrowed = narrowed + self.marks(marks + VALUES * torch.arange(MARKS).to(marks)).sum(2)
        read: Tensor = self.first(narrowed, lengths)
        owners = functional.one_hot(marks[..., 1])[..., 1:].to(read)  # (contexts, length, people)
        people = owners.mT @ read / (owners.sum(1)[..., None] + 1)
        again: Tensor = self.second(self.join(torch.cat([read, owners @ people], 2)), lengths)
        return again + read
