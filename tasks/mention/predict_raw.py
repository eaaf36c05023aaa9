"""Attribute the later novels from raw text with the exported model, and quoth's own mentions."""

import sys
from pathlib import Path

import polars as pl

from quoth.attributors.mention.attributor import MentionAttributor
from quoth.corpora.pdnc import read_book, read_gold
from quoth.evaluation.predictions import predict_raw
from quoth.evaluation.rows import LATER, of_run
from tasks import read_params
from tasks.tracking.scores import log_answers


def main(corpus: Path, exported: Path, target: Path) -> None:
    attributor = MentionAttributor.load(exported)
    folders = [corpus / novel for novel in read_params()["folds"][LATER]["novels"]]
    rows = pl.concat(predict_raw(attributor, read_book(one), read_gold(one))[0] for one in folders)
    target.mkdir(parents=True)
    rows = of_run(rows, "mention", "none", "raw", LATER)
    rows.write_parquet(target / "rows.parquet")
    log_answers(rows)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
