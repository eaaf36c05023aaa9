"""Fetch and check the novels that the followed release of PDNC adds or corrects."""

import json
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from quoth import QuothError
from quoth.corpora.pdnc import FILES
from quoth.corpora.pdnc_releases import Release
from quoth.corpora.sources import checkout
from tasks import read_params
from tasks.release import CHANGES, NOVELS, followed

_PDNC_FOLDER = "data"


class BrokenReleaseError(QuothError):
    """Asking again will not help."""


@contextmanager
def fetched(
    source: dict[str, str] | None, pinned: Path, root: Path, params: dict[str, Any]
) -> Iterator[tuple[Release, Path]]:
    """Yield what differs from the folds' novels, and the folder that holds it."""
    speakers = json.loads((root / params["paper_speakers"]).read_bytes())
    rules = params["folds"], speakers, params["releases"]["fewest_quotes"]
    if source is None:  # a moved pin may still hold novels that are in no fold
        yield Release.compare(pinned, pinned, *rules), pinned
        return
    with checkout(source["repository"], source["commit"]) as clone:
        folder = clone / (
            params["pdnc"]["folder"] if params["pdnc"]["repository"] else _PDNC_FOLDER
        )
        try:
            release = Release.compare(pinned, folder, *rules)
        except QuothError as error:
            fault = str(error).replace(f"{folder}/", "")
            raise BrokenReleaseError(f"PDNC {source['commit'][:7]} is broken. {fault}") from None
        yield release, folder


def main(pinned: Path, target: Path) -> None:
    params = read_params()
    with fetched(followed(Path(), params), pinned, Path(), params) as (release, folder):
        target.mkdir(parents=True)
        release.save(target / CHANGES)
        for novel in release.novels:
            (copy := target / NOVELS / novel).mkdir(parents=True)
            for name in FILES:
                shutil.copyfile(folder / novel / name, copy / name)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
