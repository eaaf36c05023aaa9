"""Universal Authorship Representation (Rivera-Soto et al. 2021), as Michel et al. use it."""

from collections.abc import Iterator, Sequence
from itertools import chain

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from quoth.voices import Collection

_TOKENS_A_PASS = {"cpu": 768, "cuda": 32_768}


class UarNetwork(nn.Module):
    """The attributes `transformer` and `linear` are named as in the published checkpoints."""

    def __init__(
        self,
        transformer: PreTrainedModel,
        tokenizer: PreTrainedTokenizerBase,
        width: int,
        max_tokens: int,
    ) -> None:
        super().__init__()
        self.transformer = transformer
        self.linear = nn.Linear(transformer.config.hidden_size, width)
        self.tokenizer = tokenizer
        self.max_tokens = max_tokens

    def forward(self, collections: Sequence[Collection]) -> Tensor:
        """Embed collections that are all of one size."""
        utterances = self.encode(list(chain(*collections)))
        return self.pool(utterances.view(len(collections), -1, utterances.shape[1]))

    def encode(self, utterances: list[str]) -> Tensor:
        """Return the mean of each utterance's token states: (utterances, hidden)."""
        tokens = self.tokenizer(utterances, truncation=True, max_length=self.max_tokens)[
            "input_ids"
        ]
        # Utterances of like length go through together, so that little of the work is padding.
        order = sorted(range(len(tokens)), key=lambda number: -len(tokens[number]))
        means = [self._mean_states(batch) for batch in self._passes([tokens[n] for n in order])]
        return torch.cat(means)[torch.tensor(order).argsort()]

    def pool(self, utterances: Tensor) -> Tensor:
        """(collections, utterances, hidden) → (collections, width)"""
        heads = utterances[:, None]
        attended = functional.scaled_dot_product_attention(heads, heads, heads)[:, 0]
        pooled: Tensor = self.linear(attended.amax(1))
        return pooled

    def freeze(self, layers: int) -> None:
        """Stop training the embeddings and the lowest `layers` layers."""
        for name, weights in self.transformer.named_parameters():
            layer = next((int(part) for part in name.split(".") if part.isdigit()), 0)
            weights.requires_grad_(layer >= layers)

    def _passes(self, longest_first: list[list[int]]) -> Iterator[list[list[int]]]:
        start = 0
        while start < len(longest_first):
            size = max(
                _TOKENS_A_PASS[self.linear.weight.device.type] // len(longest_first[start]), 1
            )
            yield longest_first[start : (start := start + size)]

    def _mean_states(self, batch: list[list[int]]) -> Tensor:
        padding, device = self.tokenizer.pad_token_id, self.linear.weight.device
        padded = [tokens + [padding] * (len(batch[0]) - len(tokens)) for tokens in batch]
        lengths = torch.tensor([len(tokens) for tokens in batch], device=device)[:, None]
        mask = torch.arange(len(batch[0]), device=device) < lengths  # (utterances, tokens)
        states = self.transformer(torch.tensor(padded, device=device), attention_mask=mask.long())
        means: Tensor = (states.last_hidden_state * mask[..., None]).sum(1) / lengths
        return means
