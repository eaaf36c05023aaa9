"""Log what an evaluation stage found."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import polars as pl

from quoth.evaluation.aucs import mean_aucs
from quoth.evaluation.scores import count, judge
from quoth.evaluation.summary import by_fold
from tasks import read_params
from tasks.tracking.stage_run import log_metrics


def log_answers(rows: pl.DataFrame, speakers: Mapping[str, Sequence[str]] = {}) -> None:
    """Log accuracy by quotation type. `speakers` are scored in `paper`, beside the paper's own."""
    scored = json.loads(Path(read_params()["paper_speakers"]).read_bytes()) | speakers
    figures = by_fold(count(judge(rows, scored)))
    # Names leave out what the stage's rows share, so that the runs of a matrix share columns.
    varied = [name for name in ("attributor", "voice") if figures[name].n_unique() > 1]
    name = pl.concat_str([*varied, "figure"], separator=".")
    means = figures.group_by(name.alias("name")).agg(pl.col("accuracy").mean())
    log_metrics(dict(means.rows()))


def log_aucs(scores: pl.DataFrame, voice: str) -> None:
    """Log the AUC of each test. The voice's centred form has the prefix `centred.`."""
    log_metrics(
        {
            f"{'' if form == voice else 'centred.'}{test}": auc
            for (form, test), auc in mean_aucs(scores).items()
        }
    )
