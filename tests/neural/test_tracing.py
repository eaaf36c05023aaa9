import numpy as np
import onnx
import torch
from onnxruntime.quantization import quantize_dynamic

from quoth.attributors.dialogue.layers import GatedConvolution
from quoth.neural.runtime import open_network
from quoth.neural.tracing import save_quantised, trace


def test_a_convolution_copies_bytes_and_gives_the_same_values(tmp_path):
    torch.manual_seed(0)
    layer, axes = GatedConvolution(8, dilation=2, dropout=0).eval(), {0: "tokens"}
    plain, ours = tmp_path / "plain.onnx", tmp_path / "ours.onnx"

    def traced():
        return trace(layer, [torch.zeros(5, 8)], {"states": axes}, {"mixed": axes})

    quantize_dynamic(traced(), plain, ["MatMul", "Gemm"], per_channel=True, reduce_range=True)
    save_quantised(traced(), ours)

    nodes = onnx.load(ours).graph.node
    (quantiser,) = (node for node in nodes if node.op_type == "DynamicQuantizeLinear")
    assert [node.op_type for node in nodes if quantiser.output[0] in node.input] == ["Slice"] * 3
    for tokens in (1, 40):
        inputs = {"states": torch.randn(tokens, 8).numpy()}
        expected, found = (open_network(file).run(None, inputs) for file in (plain, ours))
        np.testing.assert_array_equal(found, expected)
