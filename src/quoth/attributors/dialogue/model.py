"""Load exported networks, by default those in the package."""

import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

from onnxruntime import InferenceSession

from quoth.attributors.dialogue.attributor import DialogueAttributor
from quoth.attributors.dialogue.grid import Floats
from quoth.attributors.dialogue.reading import Networks
from quoth.attributors.dialogue.vocabulary import Vocabulary
from quoth.neural.runtime import open_network

READER, REVISER = "network.onnx", "reviser.onnx"


@cache
def shipped() -> DialogueAttributor:
    """Return the attributor that comes with quoth."""
    return load(Path(__file__).with_name("shipped"))


def load(folder: Path) -> DialogueAttributor:
    """Load a folder that the pipeline's `export` stage wrote."""
    reader = open_network(folder / READER)
    # Only a reader that hands on its cells has a reviser.
    is_revised = any(output.name == "cells" for output in reader.get_outputs())
    reviser = _runner(open_network(folder / REVISER)) if is_revised else None
    checksum = f"{zlib.crc32((folder / READER).read_bytes()):08x}"
    return DialogueAttributor(Vocabulary.load(folder), Networks(_runner(reader), reviser), checksum)


def _runner(session: InferenceSession) -> Callable[..., list[Floats]]:
    names = [one.name for one in session.get_inputs()]
    return lambda *arrays: list(session.run(None, dict(zip(names, arrays, strict=True))))
