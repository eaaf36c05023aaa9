"""Gather the voices' scores and write their report."""

import sys
from pathlib import Path

import polars as pl

from quoth.corpora.dramacv.released import FOLDERS, SPLITS, read_released
from quoth.corpora.pdnc_releases import Release
from quoth.evaluation.aucs import NOVEL_TESTS, SCORES
from quoth.evaluation.voices_report import corpus_counts, render
from tasks import read_params
from tasks.release import CHANGES
from tasks.voices import voice_entries


def main(data: Path, reports: Path) -> None:
    release = Release.load(data / "release" / CHANGES)
    is_outdated = pl.col("test").is_in(NOVEL_TESTS) & pl.col("work").is_in(list(release.novels))
    tables = []
    for name in voice_entries(read_params()):
        tables.append(pl.read_csv(data / f"verified/{name}.csv", schema=SCORES).remove(is_outdated))
        rescored = (data / "rescored/voices" / name).glob("verified.csv")
        tables += [pl.read_csv(file, schema=SCORES) for file in rescored]
    scores = pl.concat(tables)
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
    corpus_counts(corpora).write_csv(reports / "corpus.csv")
    page = render(
        scores,
        pl.read_csv(data / "protocol/published/table2.csv", infer_schema=False),
        {name: pl.read_csv(reports / f"{name}.csv") for name in ("plays", "works", "parser")},
    )
    (reports / "voices.md").write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
