"""The pretrained transformer that reads a context."""

from pathlib import Path
from typing import Self

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer, PreTrainedModel, PreTrainedTokenizerBase

from quoth.attributors.mention.contexts import BREAK, OTHER_QUOTE, QUOTE, Wordpieces

# A marker starts out as the word that could stand in its place, which a frozen encoder can read.
_MARKERS = {QUOTE: "this", OTHER_QUOTE: "that", BREAK: "*"}


class Encoder(nn.Module):
    def __init__(self, transformer: PreTrainedModel, tokenizer: PreTrainedTokenizerBase) -> None:
        super().__init__()
        self.transformer, self.tokenizer = transformer, tokenizer
        self.width: int = transformer.config.hidden_size

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(AutoModel.from_pretrained(folder), AutoTokenizer.from_pretrained(folder))

    def save(self, folder: Path) -> None:
        self.transformer.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)

    @torch.no_grad()
    def add_markers(self) -> None:
        stand_ins = self._split(list(_MARKERS.values()))
        self.tokenizer.add_tokens(list(_MARKERS), special_tokens=True)
        table = self.transformer.resize_token_embeddings(len(self.tokenizer), mean_resizing=False)
        for marker, pieces in zip(self._split(list(_MARKERS)), stand_ins, strict=True):
            table.weight[marker] = table.weight[pieces].mean(0)

    @property
    def wordpieces(self) -> Wordpieces:
        return Wordpieces(self._split, self.tokenizer.cls_token_id, self.tokenizer.sep_token_id)

    def forward(self, pieces: Tensor, lengths: Tensor) -> Tensor:
        """(contexts, length) → (contexts, length, width)"""
        mask = torch.arange(pieces.shape[1], device=pieces.device) < lengths[:, None]
        states: Tensor = self.transformer(pieces, attention_mask=mask.long()).last_hidden_state
        return states

    def _split(self, words: list[str]) -> list[list[int]]:
        split = self.tokenizer(words, add_special_tokens=False)["input_ids"]
        return [pieces or [self.tokenizer.unk_token_id] for pieces in split]
