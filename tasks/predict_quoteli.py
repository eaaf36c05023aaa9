"""Attribute one QuoteLi novel with a `dialogue` model that did not train on it."""

import sys
from pathlib import Path

import polars as pl

from quoth.attributors.dialogue import model
from quoth.corpora.quoteli import read_quoteli
from quoth.evaluation.folds import training_novels
from quoth.evaluation.predictions import predict_given_cast
from quoth.evaluation.rows import QUOTELI, of_run
from tasks import read_params
from tasks.tracking.scores import log_answers


def main(name: str, corpus: Path, exported: Path, target: Path) -> None:
    params = read_params()
    entry = params["quoteli"][name]
    if name in training_novels(params["folds"], entry["model"]):
        sys.exit(f"Model {entry['model']} trains on {name}. Set quoteli.{name}.model to its fold.")
    novel, gold, files = read_quoteli(name, [corpus / file for file in entry["files"]])
    rows = predict_given_cast(model.load(exported), novel, gold).with_columns(file=pl.Series(files))
    target.mkdir(parents=True)
    rows = of_run(rows, "dialogue", "none", "all", QUOTELI)
    rows.write_parquet(target / "rows.parquet")
    log_answers(rows)


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
