"""Export a torch network to ONNX, with eight-bit weights."""

import io
import warnings
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn
from torch.onnx import register_custom_op_symbolic  # type: ignore[attr-defined]

from quoth.neural.runtime import save_optimised

_OPSET = 18

Axes = dict[str, dict[int, str]]  # of each input or output, those that vary


def trace(
    network: nn.Module, example: Sequence[Tensor], inputs: Axes, outputs: Axes, folds: bool = True
) -> onnx.ModelProto:
    """With `folds`, what does not depend on the inputs is worked out and stored."""
    register_custom_op_symbolic("aten::scatter_reduce", _scatter_max, _OPSET)
    traced = io.BytesIO()
    with warnings.catch_warnings():
        # The tracing exporter is deprecated, but it keeps an LSTM's length dynamic.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            network,
            tuple(example),
            traced,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes=inputs | outputs,
            opset_version=_OPSET,
            do_constant_folding=folds,
            dynamo=False,
        )
    return onnx.load_from_string(traced.getvalue())


def save_quantised(model: onnx.ModelProto, path: Path, embeddings: bool = False) -> None:
    """Eight-bit products save a third of the time. Eight-bit `embeddings` only save space."""
    operators = ["MatMul", "Gemm", "LSTM", *["Gather"] * embeddings]
    with TemporaryDirectory() as folder:  # the quantiser writes only to a file
        draft = Path(folder, path.name)
        # Kept to seven bits, the weights cannot overflow on processors with no VNNI.
        quantize_dynamic(model, draft, operators, per_channel=True, reduce_range=True)
        quantised = onnx.load(draft)
    _quantise_before_copying(quantised.graph)
    save_optimised(quantised.SerializeToString(), path)


def _quantise_before_copying(graph: onnx.GraphProto) -> None:
    """Where shifted copies of a tensor are joined and then quantised, copy bytes and not floats.

    The copies must cover the tensor and have no other reader, as a convolution's do.
    """
    makers = {output: node for node in graph.node for output in node.output}

    def made_by(operator: str, names: Sequence[str]) -> list[onnx.NodeProto]:
        nodes = [makers[name] for name in names if name in makers]
        return nodes if [node.op_type for node in nodes] == [operator] * len(names) else []

    for quantiser in (node for node in graph.node if node.op_type == "DynamicQuantizeLinear"):
        for joiner in made_by("Concat", quantiser.input):
            copies = made_by("Slice", joiner.input)
            if len(sources := {copy.input[0] for copy in copies}) == 1:
                joiner.output[0] = quantiser.output[0]
                quantiser.input[0] = source = sources.pop()
                quantiser.output[0] = f"{source}_bytes"
                for copy in copies:
                    copy.input[0] = quantiser.output[0]
    del graph.value_info[:]  # it says that the copies are floats


def _scatter_max(graph: Any, into: Any, _axis: Any, groups: Any, states: Any, *_: Any) -> Any:
    """Export `pooling.pool` as one operator. It takes whole rows, which is the quicker."""
    rows = groups.node().inputsAt(0)  # as they were before `expand_as`
    return graph.op("ScatterND", into, rows, states, reduction_s="max")
