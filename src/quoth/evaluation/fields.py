"""Score what the outputs show beside the speaker: confidence, addressee and quotation type."""

from collections.abc import Sequence

import numpy as np
import polars as pl
from sklearn.linear_model import LogisticRegression

from quoth.attributors.dialogue.calibration import EVIDENCE, Calibration, Line, evidence
from quoth.corpora.pdnc import Gold, name_key
from quoth.evaluation.predictions import best_overlap
from quoth.evaluation.scores import IN_FOLDS, mark_matched
from quoth.results import Quotation

BINS = 10
SUREST = 0.7


def found_rows(quotations: Sequence[Quotation], gold: Gold) -> pl.DataFrame:
    """Return a row for each gold span that was found. The confidences are uncalibrated."""
    lines = [Line(one.speaker, one.confidence, one.type == "explicit") for one in quotations]
    places = {one.start: place for place, one in enumerate(quotations)}
    found = [(label, one) for label in gold.labels if (one := best_overlap(label.span, quotations))]
    rows = pl.DataFrame(
        {
            "speaker": [label.speaker for label, _ in found],
            "quote_type": [label.quote_type for label, _ in found],
            "addressees": pl.Series([label.addressees for label, _ in found], dtype=pl.List(str)),
            "guess": pl.Series([one.speaker for _, one in found], dtype=pl.String),
            "guessed_type": [one.type for _, one in found],
            "probability": [one.confidence for _, one in found],
        }
    ).hstack(pl.DataFrame(evidence(lines)[[places[one.start] for _, one in found]], EVIDENCE))
    rows = mark_matched(rows).with_columns(pl.col("correct").fill_null(False))
    # An addressee is who they are as a speaker or, if they never speak, whose alias they bear.
    partners = dict(rows.filter("correct").select("guess", "speaker").rows())
    names = [one.addressee or "" for _, one in found]
    listeners = [partners.get(name) or gold.main_names.get(name_key(name)) for name in names]
    is_among = pl.col("addressees").list.contains(pl.Series(listeners, dtype=pl.String))
    return rows.with_columns(addressed=is_among.fill_null(False))


def fit(rows: pl.DataFrame) -> Calibration:
    # One right and one wrong line of no evidence keep a tiny corpus from having one class.
    inputs = np.vstack([rows.select(EVIDENCE).to_numpy(), np.zeros((2, len(EVIDENCE)))])
    model = LogisticRegression(fit_intercept=False, solver="newton-cholesky")
    model.fit(inputs, [*rows["correct"], True, False])
    return Calibration(dict(zip(EVIDENCE, model.coef_[0].round(4).tolist(), strict=True)))


def with_confidence(rows: pl.DataFrame) -> pl.DataFrame:
    """Calibrate each fold by the other numbered folds, so that no figure is of its own fit."""
    parts = []
    for (fold,), own in rows.partition_by("fold", as_dict=True).items():
        calibration = fit(rows.filter(IN_FOLDS, pl.col("fold") != fold))
        chances = calibration.chances(own.select(EVIDENCE).to_numpy())
        parts.append(own.with_columns(confidence=chances))
    return pl.concat(parts)


def reliability(rows: pl.DataFrame, column: str = "confidence") -> pl.DataFrame:
    """Return bins of equal width, with their spans, mean confidence and share that is right."""
    return (
        rows.group_by(bin=(pl.col(column) * BINS).floor().clip(0, BINS - 1).cast(int))
        .agg(spans=pl.len(), stated=pl.col(column).mean(), right=pl.col("correct").mean())
        .sort("bin")
    )


def calibration_error(rows: pl.DataFrame, column: str = "confidence") -> float:
    bins = reliability(rows, column)
    return float(((bins["stated"] - bins["right"]).abs() * bins["spans"]).sum()) / len(rows)


def surest(rows: pl.DataFrame) -> pl.DataFrame:
    return rows.sort("confidence", descending=True, maintain_order=True).head(
        round(SUREST * len(rows))
    )
