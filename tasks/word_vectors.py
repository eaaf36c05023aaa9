"""Make the dialogue network's vocabulary and frozen word vectors."""

import sys
from pathlib import Path

from quoth.attributors.dialogue.pretrained import WordVectors
from tasks import read_params

if __name__ == "__main__":
    params = read_params()["word_vectors"]
    vectors = (
        WordVectors.pretrained(**params) if params["model"] else WordVectors.random(params["width"])
    )
    vectors.save(Path(sys.argv[1]))
