"""Fetch the files that one section of the params lists, from upstream or from `QUOTH_MIRROR`."""

import csv
import os
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from quoth import QuothError
from quoth.corpora.downloads import Downloader
from quoth.corpora.gutenberg import english_drama
from tasks import read_params


def locate(source: Mapping[str, str], name: str = "") -> str:
    if (mirror := os.environ.get("QUOTH_MIRROR")) and source.get("mirror"):
        return str(Path(mirror, source["mirror"].format(name=name)))
    return source["url"].format(name=name)


def main(section: str, target: Path) -> None:
    params = read_params()
    corpus = params[section]
    downloader = Downloader(Path(".cache/downloads"), **params["downloads"])
    with Path(corpus["manifest"]).open(encoding="utf-8-sig", newline="") as manifest:
        listed = [(row["source"], row["name"]) for row in csv.DictReader(manifest)]
    if corpus.get("whole_catalogue"):
        with tempfile.TemporaryDirectory() as folder:
            catalogue, url = Path(folder, "catalogue.csv"), locate(corpus["catalogue"])
            if downloader.fetch({catalogue: url}):
                raise QuothError(f"There is no catalogue at {url}. Correct {section}.catalogue.")
            listed += [("gutenberg", number) for number in english_drama(catalogue)]

    urls = [(source, name, locate(corpus["sources"][source], name)) for source, name in listed]
    files = {target / source / f"{name}{Path(url).suffix}": url for source, name, url in urls}
    missing = downloader.fetch(files)
    notes = "".join(
        f"Missing: {file.relative_to(target)} ({why})\n" for file, why in missing.items()
    )
    print(notes, end="", file=sys.stderr)
    if len(missing) == len(files) or (missing and corpus.get("needs_all")):
        raise QuothError(
            f"Cannot fetch {files[next(iter(missing))]}. Check the params or the mirror."
        )
    (target / "missing.log").write_text(notes, encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
