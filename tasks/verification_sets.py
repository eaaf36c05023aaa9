"""Write the queries and targets of each test of voices."""

import json
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

import polars as pl

from quoth.corpora.dramacv.released import read_released
from quoth.corpora.pdnc_voices import read_quotations
from quoth.voices.chapters import chapter_collections
from quoth.voices.collections import of_equal_size, with_single_targets
from tasks import read_params


def novel_tests(chapter_starts: Mapping[Path, Sequence[int]]) -> dict[str, pl.DataFrame]:
    fewest = read_params()["verification"]["fewest_quotes"]
    chapters = pl.concat(
        chapter_collections(folder.name, [*read_quotations(folder, starts)], fewest)
        for folder, starts in chapter_starts.items()
    )
    return {"cc": chapters, "cq": with_single_targets(chapters)}


def main(released: Path, pdnc: Path, target: Path) -> None:
    params = read_params()["verification"]
    scenes, plays = (read_released(released, instance, "test") for instance in ("scene", "play"))
    chapters = json.loads(Path(params["chapters"]).read_bytes())
    tests = {
        "scenes": scenes,
        "plays": plays,
        "scenes-8": of_equal_size(scenes, params["equal_size"]),
        "plays-8": of_equal_size(plays, params["equal_size"]),
        **novel_tests({pdnc / novel: starts for novel, starts in chapters.items()}),
    }
    target.mkdir(parents=True)
    for name, collections in tests.items():
        collections.write_parquet(target / f"{name}.parquet")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
