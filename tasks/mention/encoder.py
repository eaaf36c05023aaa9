"""Put the transformer that `mention` reads with in a folder, with its markers added."""

import sys
from pathlib import Path

from transformers import AutoModel, AutoTokenizer

from quoth.attributors.mention.encoder import Encoder
from quoth.voices.uar.encoders import build_tiny
from tasks import read_params


def main(target: Path) -> None:
    params = read_params()["mention"]["encoder"]
    if model := params["model"]:
        lowest = {"num_hidden_layers": params["layers"]} if params["layers"] else {}
        revision = params["revision"]
        encoder = Encoder(
            AutoModel.from_pretrained(model, revision=revision, dtype="float32", **lowest),
            AutoTokenizer.from_pretrained(model, revision=revision, **params["tokenizer"]),
        )
    else:
        build_tiny(target)
        encoder = Encoder.load(target)
    encoder.add_markers()
    encoder.save(target)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
