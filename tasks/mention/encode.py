"""Run a frozen encoder over one fold's contexts, once for every model and voice."""

import sys
from pathlib import Path

from quoth.attributors.mention.contexts import load_contexts, save_contexts
from quoth.attributors.mention.encoder import Encoder
from quoth.attributors.mention.frozen import encode
from tasks import read_params


def main(fold: str, source: Path, encoder_folder: Path, target: Path) -> None:
    params = read_params()
    encoder = Encoder.load(encoder_folder)
    target.mkdir(parents=True)
    for novel in params["folds"][fold]["novels"]:
        contexts = load_contexts(source / f"{novel}.safetensors")
        if params["mention"]["architecture"]["frozen"]:
            contexts = encode(encoder, contexts)
        save_contexts(contexts, target / f"{novel}.safetensors")


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
