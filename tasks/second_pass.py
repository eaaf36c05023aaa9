"""Rerank the saved answers of `dialogue` with one voice."""

import sys
from pathlib import Path

import polars as pl

from quoth.evaluation.folds import training_novels
from quoth.evaluation.reranking import FirstPass, cross_validate
from quoth.evaluation.rows import QUOTELI
from tasks import read_params
from tasks.tracking.scores import log_answers
from tasks.voices import attributes, make_voice, voice_entries


def main(name: str, predictions: Path, target: Path) -> None:
    params = read_params()
    entry, folds = voice_entries(params)[name], params["folds"]
    target.mkdir(parents=True)
    if not attributes(entry) or (voice := make_voice(entry)) is None:
        return
    models = {predictions / fold: own["model"] for fold, own in folds.items()}
    models |= {
        predictions / QUOTELI / novel: own["model"] for novel, own in params["quoteli"].items()
    }
    novels = [
        FirstPass(rows, training_novels(folds, model))
        for folder, model in models.items()
        for rows in pl.read_parquet(folder / "rows.parquet")
        .filter(setting="all")
        .partition_by("novel")
    ]
    revised = cross_validate(voice, novels, params["second_pass"]["weights"])
    rows = pl.concat(revised, how="diagonal").with_columns(voice=pl.lit(name))
    rows.drop("text", "candidates", "chances").write_parquet(target / "rows.parquet")
    log_answers(rows)


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
