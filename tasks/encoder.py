"""Put the transformer that UAR starts from in a folder."""

import sys
from pathlib import Path

from quoth.voices.uar.encoders import build_tiny, copy_pretrained
from tasks import read_params

if __name__ == "__main__":
    params, target = read_params()["encoder"], Path(sys.argv[1])
    if params["model"]:
        copy_pretrained(params["model"], params["revision"], target)
    else:
        build_tiny(target)
