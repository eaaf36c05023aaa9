"""Load an exported network, by default the one in the package."""

import zlib
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from quoth.attributors.dialogue.attributor import DialogueAttributor
from quoth.attributors.dialogue.grid import Floats
from quoth.attributors.dialogue.vocabulary import Vocabulary
from quoth.attributors.dialogue.windows import Batch
from quoth.runtime import open_network

NETWORK = "network.onnx"


@cache
def shipped() -> DialogueAttributor:
    """Return the attributor that comes with quoth."""
    return load(Path(__file__).with_name("shipped"))


def load(folder: Path) -> DialogueAttributor:
    """Load a folder that the pipeline's `export` stage wrote."""
    session = open_network(folder / NETWORK)

    def score(batch: Batch[NDArray[np.generic]]) -> tuple[Floats, Floats]:
        speakers, roles = session.run(None, batch._asdict())
        return speakers, roles

    checksum = f"{zlib.crc32((folder / NETWORK).read_bytes()):08x}"
    return DialogueAttributor(Vocabulary.load(folder), score, checksum)
