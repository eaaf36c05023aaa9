"""Gather the voices' scores and write their report."""

import sys
from pathlib import Path

import polars as pl

from quoth.corpora.dramacv.released import FOLDERS, SPLITS, read_released
from quoth.evaluation.verification import SCORES
from quoth.evaluation.voices_report import render
from tasks import read_params


def main(data: Path, reports: Path) -> None:
    by_voice = {
        name: pl.read_csv(data / f"verified/{name}.csv", schema=SCORES)
        for group in read_params()["voices"].values()
        for name in group
    }
    scores = pl.concat(by_voice.values())
    scores.write_csv(reports / "verification.csv", float_precision=3)

    corpora = {}
    for instance in FOLDERS:
        for split in ("train", *SPLITS):
            file = data / f"dramacv/{instance}-{split}.parquet"
            corpora[f"Ours: {instance} {split}"] = pl.read_parquet(file)
        for split in SPLITS:
            collections = read_released(data / "fetched/released", instance, split)
            corpora[f"Released: {instance} {split}"] = collections
    corpora["PDNC: `cc`"] = pl.read_parquet(data / "tests/cc.parquet")
    page = render(
        scores,
        [name for name, rows in by_voice.items() if rows.is_empty()],
        pl.read_csv(data / "protocol/published_voices.csv", infer_schema=False),
        corpora,
        {name: pl.read_csv(reports / f"{name}.csv") for name in ("plays", "works", "parser")},
    )
    (reports / "voices.md").write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
