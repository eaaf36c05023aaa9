"""Fetch PDNC from its repository, from `QUOTH_MIRROR`, or from a local folder."""

import os
import sys
from pathlib import Path

from quoth.corpora.pdnc import FILES
from quoth.corpora.sources import checkout, copy_novels
from tasks import read_params


def main(target: Path) -> None:
    source = read_params()["pdnc"]
    if not source["repository"]:
        copy_novels(Path(source["folder"]), FILES, target, source["checksum"])
    elif mirror := os.environ.get("QUOTH_MIRROR"):
        copy_novels(Path(mirror, "pdnc", source["folder"]), FILES, target, source["checksum"])
    else:
        with checkout(source["repository"], source["commit"]) as folder:
            copy_novels(folder / source["folder"], FILES, target)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
