"""Score a release's novels with every attributor and no voice, and prepare them for the voices."""

import sys
from pathlib import Path

import polars as pl

from quoth.corpora.pdnc_releases import Release
from tasks.release import CHANGES, NOVELS


def main(source: Path, mentions: Path, models: Path, target: Path) -> None:
    release = Release.load(source / CHANGES)
    target.mkdir(parents=True)
    if not release.novels:
        return
    # With no release to score, the stage need not spend seconds on these imports.
    from tasks.release import unvoiced
    from tasks.tracking.scores import log_answers

    saved: list[pl.DataFrame] = []
    for name, novel in release.novels.items():
        print(f"{name}, in fold {novel.fold}, with model {novel.model}", flush=True)
        folder = source / NOVELS / name
        saved += unvoiced.predict(folder, novel, models)
        saved += unvoiced.predict_mention(folder, novel, mentions, models, target)
        unvoiced.write_tests(folder, novel, target / unvoiced.TESTS / name)
    rows = pl.concat(saved, how="diagonal")
    rows.write_parquet(target / "rows.parquet")
    log_answers(rows, release.speakers)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
