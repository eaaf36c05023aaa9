"""Attribute one fold's novels, with the gold cast and from raw text, and save every answer."""

import sys
from dataclasses import replace
from pathlib import Path

import polars as pl

from quoth import Attribution
from quoth.attributors.dialogue import model
from quoth.attributors.dialogue.attributor import DialogueAttributor
from quoth.corpora.pdnc import read_gold, read_novel
from quoth.evaluation.predictions import predict_given_cast, predict_raw
from quoth.evaluation.rows import of_run
from quoth.export import Format
from quoth.export.destination import write
from tasks import read_params
from tasks.tracking.scores import log_answers


def predict_novel(
    attributor: DialogueAttributor, folder: Path, fold: str
) -> tuple[pl.DataFrame, Attribution]:
    novel, gold = read_novel(folder), read_gold(folder)
    # The calibration is fitted on these answers.
    raw, result = predict_raw(replace(attributor, is_calibrated=False), novel.book, gold)
    settings = {"all": predict_given_cast(attributor, novel, gold), "raw": raw}
    tables = (of_run(rows, "dialogue", "none", name, fold) for name, rows in settings.items())
    return pl.concat(tables, how="diagonal"), result


def main(fold: str, corpus: Path, exported: Path, target: Path) -> None:
    attributor = model.load(exported)
    target.mkdir(parents=True)
    saved = []
    for name in read_params()["folds"][fold]["novels"]:
        rows, result = predict_novel(attributor, corpus / name, fold)
        write(Format.JSONL.render(result), target / f"{name}.jsonl")
        saved.append(rows)
    (rows := pl.concat(saved)).write_parquet(target / "rows.parquet")
    log_answers(rows)


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
