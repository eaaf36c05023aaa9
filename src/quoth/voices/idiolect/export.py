"""Export a trained idiolect network to ONNX."""

from pathlib import Path

import numpy as np
import onnx
import torch

from quoth.neural.tracing import trace
from quoth.voices.idiolect import NETWORK, VOCABULARY
from quoth.voices.idiolect.features import Integers, count_features
from quoth.voices.idiolect.inputs import Inputs, make_inputs
from quoth.voices.idiolect.network import IdiolectNetwork

_AXES = ["entries"] * 4 + ["features"] * 5 + ["collections"]


def export(vocabulary: Integers, network: IdiolectNetwork, folder: Path) -> None:
    """Write the folder that `Idiolect` reads."""
    folder.mkdir(parents=True, exist_ok=True)
    np.save(folder / VOCABULARY, vocabulary)
    example = make_inputs(count_features([["One line."], ["And another."]]), vocabulary)
    axes = {name: {0: axis} for name, axis in zip(Inputs._fields, _AXES, strict=True)}
    traced = trace(
        network,
        list(map(torch.from_numpy, example)),
        inputs=axes,
        outputs={"vectors": {0: "collections"}},
        folds=False,  # that would store the word vectors at full precision
    )
    onnx.save(traced, folder / NETWORK)
