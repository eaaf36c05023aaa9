"""Export the trained networks to ONNX."""

from copy import deepcopy
from pathlib import Path

import torch
from torch import Tensor, nn

from quoth.attributors.dialogue import model
from quoth.attributors.dialogue.checkpoint import Checkpoint
from quoth.attributors.dialogue.habits import HABITS
from quoth.attributors.dialogue.network import Reader, TokenEncoder
from quoth.attributors.dialogue.windows import FEATURES, Batch
from quoth.neural.tracing import save_quantised, trace

_CELLS = {0: "windows", 1: "rows", 2: "columns"}
_ABSENT = {0: "windows", 1: "columns"}
_ROLES = {1: "spans", 2: "columns"}
_BATCH = Batch(_CELLS, _ABSENT, {0: "tokens"}, {0: "spans"}, {0: "links"}, {0: "pairs"})


def export(checkpoint: Checkpoint, folder: Path) -> None:
    """Write the folder that `model.load` reads."""
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint.vocabulary.save(folder)
    features, habits, cells = (
        torch.zeros(2, 5, 7, width) for width in (FEATURES, HABITS, checkpoint.config.cell_width)
    )
    absent = torch.zeros(2, 7, dtype=torch.bool)
    tables = (torch.zeros(3, width, dtype=torch.int64) for width in (4, 3, 5, 4))
    reader = trace(
        _with_word_table(checkpoint.network.reader),
        (features, absent, *tables),
        inputs=_BATCH._asdict(),
        outputs={"speakers": {0: "spans", 1: "columns"}, "roles": _ROLES, "cells": _CELLS},
    )
    reviser = trace(
        checkpoint.network.reviser,
        (cells, habits, absent, torch.zeros(3, dtype=torch.int64)),
        inputs={"cells": _CELLS, "habits": _CELLS, "absent": _ABSENT, "span_rows": {0: "spans"}},
        outputs={"roles": _ROLES},
    )
    save_quantised(reader, folder / model.READER)
    save_quantised(reviser, folder / model.REVISER)


def _with_word_table(reader: Reader) -> Reader:
    reader = deepcopy(reader)
    reader.set_submodule("tokens", _TabledTokens(reader.tokens))
    return reader


class _TabledTokens(nn.Module):
    """A token encoder that has embedded the whole vocabulary beforehand."""

    table: Tensor

    def __init__(self, encoder: TokenEncoder) -> None:
        super().__init__()
        self.encoder = encoder
        table = encoder.embed(torch.arange(len(encoder.vectors)))
        self.register_buffer("table", table.detach().half())

    def forward(self, words: Tensor, shapes: Tensor, in_speech: Tensor) -> Tensor:
        return self.encoder.in_context(self.table[words].float(), shapes, in_speech)
