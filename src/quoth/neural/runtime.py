"""Run exported networks with ONNX Runtime."""

from pathlib import Path

import onnxruntime


def open_network(path: Path) -> onnxruntime.InferenceSession:
    """Return a session on one thread. A caller that wants more has threads of its own."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # inputs seldom share a shape, so a plan is seldom reused
    return _session(path, options)


def save_optimised(network: bytes, path: Path) -> None:
    """Fuse operators now, and not each time the file is opened. These suit any processor."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = str(path)
    _session(network, options)


def _session(
    network: Path | bytes, options: onnxruntime.SessionOptions
) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    return onnxruntime.InferenceSession(network, options, ["CPUExecutionProvider"])
