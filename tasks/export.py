"""Export a trained network to ONNX."""

import sys
from pathlib import Path

from quoth.attributors.dialogue.checkpoint import Checkpoint
from quoth.attributors.dialogue.export import export

if __name__ == "__main__":
    checkpoint, target = map(Path, sys.argv[1:])
    export(Checkpoint.load(checkpoint), target)
