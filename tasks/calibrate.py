"""Fit the confidence on held-out answers from raw text, and score it with the other fields."""

import json
import sys
from pathlib import Path

import polars as pl

from quoth import Quotation
from quoth.corpora.pdnc import read_gold
from quoth.evaluation import fields, fields_report
from quoth.evaluation.scores import IN_FOLDS
from tasks import read_params
from tasks.tracking.stage_run import log_files, log_metrics


def saved_quotations(file: Path) -> list[Quotation]:
    records = map(json.loads, file.read_bytes().splitlines())
    return [Quotation(**{key: one[key] for key in one.keys() - {"book"}}) for one in records]


if __name__ == "__main__":
    corpus, predictions, target, report = map(Path, sys.argv[1:])
    rows = pl.concat(
        fields.found_rows(
            saved_quotations(predictions / name / f"{novel}.jsonl"), read_gold(corpus / novel)
        ).with_columns(fold=pl.lit(name), novel=pl.lit(novel))
        for name, fold in read_params()["folds"].items()
        for novel in fold["novels"]
    )
    # What ships learns from every novel, as the shipped network does, and is never scored.
    fields.fit(rows).save(target)
    report.parent.mkdir(exist_ok=True)
    rows = fields.with_confidence(rows)
    report.write_text(fields_report.render(rows), encoding="utf-8")
    log_metrics({"calibration_error": fields.calibration_error(rows.filter(IN_FOLDS))})
    log_files(report)
