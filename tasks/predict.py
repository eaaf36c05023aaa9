"""Attribute one fold's novels, with the gold cast and from raw text, and save every answer."""

import sys
from pathlib import Path

import polars as pl

from quoth.attributors.dialogue import model
from quoth.evaluation.predictions import predict_given_cast, predict_raw
from quoth.export import Format
from quoth.export.destination import write
from tasks import read_params


def main(fold: str, corpus: Path, exported: Path, target: Path) -> None:
    attributor = model.load(exported)
    run = {"attributor": pl.lit("dialogue"), "voice": pl.lit("none"), "fold": pl.lit(fold)}
    target.mkdir(parents=True)
    given_cast, raw = [], []
    for novel in read_params()["folds"][fold]["novels"]:
        given_cast.append(predict_given_cast(attributor, corpus / novel))
        rows, result = predict_raw(attributor, corpus / novel)
        raw.append(rows)
        write(Format.JSONL.render(result), target / f"{novel}.jsonl")
    pl.concat(given_cast).with_columns(**run).write_parquet(target / "given_cast.parquet")
    pl.concat(raw).with_columns(**run).write_parquet(target / "raw.parquet")


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
