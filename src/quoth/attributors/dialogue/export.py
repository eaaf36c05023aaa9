"""Export a trained network to ONNX."""

import io
import warnings
from pathlib import Path
from typing import Any

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn
from torch.onnx import register_custom_op_symbolic  # type: ignore[attr-defined]

from quoth.attributors.dialogue import model
from quoth.attributors.dialogue.checkpoint import Checkpoint
from quoth.attributors.dialogue.habits import HABITS
from quoth.attributors.dialogue.windows import FEATURES, Batch

_OPSET = 18
_CELLS = {0: "windows", 1: "rows", 2: "columns"}
_ABSENT = {0: "windows", 1: "columns"}
_ROLES = {1: "spans", 2: "columns"}
_BATCH = Batch(_CELLS, _ABSENT, {0: "tokens"}, {0: "spans"}, {0: "links"}, {0: "pairs"})

Axes = dict[str, dict[int, str]]  # of each input or output, those that vary


def export(checkpoint: Checkpoint, folder: Path) -> None:
    """Write the folder that `model.load` reads."""
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint.vocabulary.save(folder)
    register_custom_op_symbolic("aten::scatter_reduce", _scatter_max, _OPSET)
    features, habits, cells = (
        torch.zeros(2, 5, 7, width) for width in (FEATURES, HABITS, checkpoint.config.cell_width)
    )
    absent = torch.zeros(2, 7, dtype=torch.bool)
    tables = (torch.zeros(3, width, dtype=torch.int64) for width in (4, 3, 5, 4))
    _trace(
        checkpoint.network.reader,
        (features, absent, *tables),
        folder / model.READER,
        inputs=_BATCH._asdict(),
        outputs={"speakers": {0: "spans", 1: "columns"}, "roles": _ROLES, "cells": _CELLS},
    )
    _trace(
        checkpoint.network.reviser,
        (cells, habits, absent, torch.zeros(3, dtype=torch.int64)),
        folder / model.REVISER,
        inputs={"cells": _CELLS, "habits": _CELLS, "absent": _ABSENT, "span_rows": {0: "spans"}},
        outputs={"roles": _ROLES},
    )


def _trace(
    network: nn.Module, example: tuple[Tensor, ...], path: Path, inputs: Axes, outputs: Axes
) -> None:
    traced = io.BytesIO()
    with warnings.catch_warnings():
        # The tracing exporter is deprecated, but it keeps an LSTM's length dynamic.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            network,
            example,
            traced,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes=inputs | outputs,
            opset_version=_OPSET,
            dynamo=False,
        )
    # Eight-bit weights save a third of the time. Kept to seven bits, they cannot overflow on
    # processors with no VNNI.
    quantize_dynamic(
        onnx.load_from_string(traced.getvalue()),
        path,
        ["MatMul", "Gemm", "LSTM"],
        per_channel=True,
        reduce_range=True,
    )


def _scatter_max(graph: Any, into: Any, _axis: Any, groups: Any, states: Any, *_: Any) -> Any:
    """Export `layers.pool` as one operator. It takes whole rows, which is the quicker."""
    first = graph.op("Constant", value_t=torch.tensor([0]))
    rows = graph.op("Gather", groups, first, axis_i=1)
    return graph.op("ScatterND", into, rows, states, reduction_s="max")
