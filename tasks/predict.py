"""Attribute one fold's novels, with the gold cast and from raw text, and save every answer."""

import sys
from pathlib import Path

import polars as pl

from quoth.attributors.dialogue import model
from quoth.corpora.pdnc import read_gold, read_novel
from quoth.evaluation.predictions import predict_given_cast, predict_raw
from quoth.evaluation.rows import of_run
from quoth.export import Format
from quoth.export.destination import write
from tasks import read_params


def main(fold: str, corpus: Path, exported: Path, target: Path) -> None:
    attributor = model.load(exported)
    target.mkdir(parents=True)
    saved = []
    for name in read_params()["folds"][fold]["novels"]:
        novel, gold = read_novel(corpus / name), read_gold(corpus / name)
        raw, result = predict_raw(attributor, novel.book, gold)
        write(Format.JSONL.render(result), target / f"{name}.jsonl")
        for setting, rows in (("all", predict_given_cast(attributor, novel, gold)), ("raw", raw)):
            saved.append(of_run(rows, "dialogue", "none", setting, fold))
    pl.concat(saved, how="diagonal").write_parquet(target / "rows.parquet")


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
