"""The layers that the dialogue networks are built from."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from quoth.neural.dropout import Dropout


def in_blocks(layer: nn.Module, states: Tensor) -> Tensor:
    """Apply a layer to a varying number of items. In training, pad them to one of a few lengths.

    A CPU compiles its bfloat16 products anew for each length, which takes longer than using them.
    """
    if layer.training:
        block = 1 << max(0, len(states).bit_length() - 4)
        padding = states.new_zeros(-len(states) % block, *states.shape[1:])
        padded: Tensor = layer(torch.cat([states, padding]))
        return padded[: len(states)]
    result: Tensor = layer(states)
    return result


class GatedConvolution(nn.Module):
    def __init__(self, width: int, dilation: int, dropout: float) -> None:
        super().__init__()
        self.dilation = dilation
        self.norm = nn.LayerNorm(width)
        self.mix = nn.Linear(3 * width, 2 * width)
        self.dropout = Dropout(dropout)

    def forward(self, states: Tensor) -> Tensor:  # (tokens, width)
        step = self.dilation
        padded = functional.pad(self.norm(states), (0, 0, step, step))
        neighbours = torch.cat([padded[: -2 * step], padded[step:-step], padded[2 * step :]], -1)
        change: Tensor = self.dropout(functional.glu(self.mix(neighbours)))
        return states + change


class Round(nn.Module):
    """Compare each character with their rivals, then read down the character's column."""

    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.own = nn.Linear(2 * width + 2, width)
        self.strongest = nn.Linear(width, width, bias=False)
        self.column = nn.LSTM(width, width // 2, bidirectional=True)
        self.output = nn.Linear(2 * width, width)
        self.dropout = Dropout(dropout)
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
