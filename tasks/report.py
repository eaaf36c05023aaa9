"""Score the saved predictions and write the reports."""

import json
import sys
from pathlib import Path

import polars as pl

from quoth.evaluation.report import render
from quoth.evaluation.scores import count
from tasks import read_params

if __name__ == "__main__":
    predictions, published, reports = map(Path, sys.argv[1:])
    params = read_params()
    given_cast, raw = (
        pl.read_parquet([predictions / fold / name for fold in params["folds"]])
        for name in ("given_cast.parquet", "raw.parquet")
    )
    counts = count(given_cast, raw, json.loads(Path(params["paper_speakers"]).read_bytes()))
    reports.mkdir(exist_ok=True)
    counts.write_csv(reports / "attribution.csv")
    page = render(counts, pl.read_csv(published, infer_schema=False))
    (reports / "results.md").write_text(page, encoding="utf-8")
