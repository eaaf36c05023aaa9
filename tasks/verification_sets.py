"""Write the queries and targets of each test of voices."""

import json
import sys
from pathlib import Path

import polars as pl

from quoth.corpora.dramacv.released import read_released
from quoth.corpora.pdnc_voices import read_quotations
from quoth.voices.chapters import chapter_collections
from quoth.voices.collections import of_equal_size, with_single_targets
from tasks import read_params


def main(released: Path, pdnc: Path, target: Path) -> None:
    params = read_params()["verification"]
    scenes, plays = (read_released(released, instance, "test") for instance in ("scene", "play"))
    chapters = pl.concat(
        chapter_collections(
            novel, [*read_quotations(pdnc / novel, starts)], params["fewest_quotes"]
        )
        for novel, starts in json.loads(Path(params["chapters"]).read_bytes()).items()
    )
    tests = {
        "scenes": scenes,
        "plays": plays,
        "scenes-8": of_equal_size(scenes, params["equal_size"]),
        "plays-8": of_equal_size(plays, params["equal_size"]),
        "cc": chapters,
        "cq": with_single_targets(chapters),
    }
    target.mkdir(parents=True)
    for name, collections in tests.items():
        collections.write_parquet(target / f"{name}.parquet")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
