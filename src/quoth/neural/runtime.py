"""Run exported networks with ONNX Runtime."""

from pathlib import Path

import onnxruntime


def open_network(path: Path) -> onnxruntime.InferenceSession:
    """Return a session on one thread. A caller that wants more has threads of its own."""
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # no two inputs have one shape, so no plan is used twice
    return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
