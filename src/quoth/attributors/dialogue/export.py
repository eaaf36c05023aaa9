"""Export a trained network to ONNX."""

import warnings
from pathlib import Path
from typing import Any

import torch
from torch.onnx import register_custom_op_symbolic  # type: ignore[attr-defined]

from quoth.attributors.dialogue import model
from quoth.attributors.dialogue.checkpoint import Checkpoint
from quoth.attributors.dialogue.windows import FEATURES, Batch

_OPSET = 18
_AXES = Batch[dict[int, str]](
    features={0: "windows", 1: "rows", 2: "columns"},
    absent={0: "windows", 1: "columns"},
    tokens={0: "tokens"},
    spans={0: "spans"},
    links={0: "links"},
    pairs={0: "pairs"},
)
_OUTPUT_AXES = {"speakers": {0: "spans", 1: "columns"}, "roles": {1: "spans", 2: "columns"}}


def export(checkpoint: Checkpoint, folder: Path) -> None:
    """Write the folder that `model.load` reads."""
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint.vocabulary.save(folder)
    tables = (torch.zeros(3, width, dtype=torch.int64) for width in (4, 3, 5, 4))
    example = (torch.zeros(2, 5, 7, FEATURES), torch.zeros(2, 7, dtype=torch.bool), *tables)
    register_custom_op_symbolic("aten::scatter_reduce", _scatter_max, _OPSET)
    with warnings.catch_warnings():
        # The tracing exporter is deprecated, but it keeps an LSTM's length dynamic.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            checkpoint.network,
            example,
            folder / model.NETWORK,
            input_names=list(Batch._fields),
            output_names=list(_OUTPUT_AXES),
            dynamic_axes=_AXES._asdict() | _OUTPUT_AXES,
            opset_version=_OPSET,
            dynamo=False,
        )


def _scatter_max(graph: Any, into: Any, _axis: Any, groups: Any, states: Any, *_: Any) -> Any:
    """Export `network.pool` as one operator. Torch's own form makes ONNX Runtime warn each run."""
    return graph.op("ScatterElements", into, groups, states, axis_i=0, reduction_s="max")
