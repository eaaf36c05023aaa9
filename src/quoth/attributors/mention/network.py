"""Score each candidate mention for a quotation: equations 2 and 3 of the paper."""

import torch
from torch import Tensor, nn

from quoth.attributors.mention.batches import Batch
from quoth.neural.dropout import Dropout


class MentionNetwork(nn.Module):
    """`reader` turns a batch's inputs into token states. With none, they are states already."""

    def __init__(
        self, reader: nn.Module | None, width: int, voice_width: int, hidden: int, dropout: float
    ) -> None:
        super().__init__()
        self.reader = reader
        self.dropout = Dropout(dropout)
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
