"""Export a trained idiolect network to ONNX."""

import warnings
from pathlib import Path

import numpy as np
import torch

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
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracing exporter is deprecated
        torch.onnx.export(
            network,
            tuple(map(torch.from_numpy, example)),
            folder / NETWORK,
            input_names=list(axes),
            output_names=["vectors"],
            dynamic_axes=axes | {"vectors": {0: "collections"}},
            opset_version=18,
            do_constant_folding=False,  # it would store the word vectors at full precision
            dynamo=False,
        )
