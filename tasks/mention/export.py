"""Gather one model with no voice in a folder, for `quoth attribute --attributor mention`."""

import sys
from pathlib import Path

from quoth.attributors.mention.architecture import Architecture
from quoth.attributors.mention.attributor import assemble
from tasks import read_params

if __name__ == "__main__":
    encoder, *weights, target = map(Path, sys.argv[1:])
    params = read_params()["mention"]
    assemble(Architecture(**params["architecture"]), params["window"], encoder, weights, target)
