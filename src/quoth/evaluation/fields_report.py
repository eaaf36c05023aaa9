"""Render `reports/fields.md`."""

import polars as pl

from quoth.evaluation.fields import BINS, SUREST, calibration_error, reliability, surest
from quoth.evaluation.markdown import table
from quoth.evaluation.rows import LATER
from quoth.evaluation.scores import IN_FOLDS
from quoth.results import DOUBTFUL

_TYPES = ("explicit", "anaphoric", "implicit")
_PAGE = f"""\
# Confidence, addressees and quotation types

The pipeline's `calibrate` stage writes this page. It scores `dialogue` in the setting `raw`, on
the gold spans of PDNC that were found, pooled. Each novel is read by a model that did not train
on it, and calibrated on the other numbered folds. The later novels inform neither. A speaker is
right as in *Matched* in [the results](results.md#raw-text).

## Confidence

ECE is the expected calibration error over {BINS} bins of equal width. A line is doubtful below a
confidence of {DOUBTFUL}.

{{confidence}}

{{reliability}}

## Addressees

The share of spans whose addressee is one of PDNC's, where PDNC names any. PDNC lists all who are
spoken to, and quoth gives one.

{{addressees}}

## Quotation types

Rows are PDNC's types, and columns are the shares that quoth gives each type.

{{types}}

## Confidence by novel

{{novels}}
"""


def render(rows: pl.DataFrame) -> str:
    sets = {"Five folds": rows.filter(IN_FOLDS), "Later novels": rows.filter(fold=LATER)}
    return _PAGE.format(
        confidence=_confidence(sets | {"Both": rows}),
        novels=_confidence(
            {
                f"{novel} (`{fold}`)": own
                for (fold, novel), own in rows.partition_by("fold", "novel", as_dict=True).items()
            }
        ),
        reliability=_reliability(sets),
        addressees=_addressees(sets),
        types=_types(sets),
    )


def _percent(flags: pl.Series) -> str:
    return f"{100 * flags.sum() / len(flags):.1f}" if len(flags) else "–"


def _confidence(sets: dict[str, pl.DataFrame]) -> str:
    headings = ["Novels", "Spans", "Right", "ECE before", "ECE", f"Right, surest {SUREST:.0%}"]
    lines = []
    for name, rows in sets.items():
        doubtful = rows["confidence"] < DOUBTFUL
        errors = (f"{calibration_error(rows, one):.3f}" for one in ("probability", "confidence"))
        shares = surest(rows)["correct"], doubtful, doubtful.filter(~rows["correct"])
        lines.append(
            [name, f"{len(rows):,}", _percent(rows["correct"]), *errors, *map(_percent, shares)]
        )
    return table([*headings, "Doubtful", "Errors that are doubtful"], lines)


def _reliability(sets: dict[str, pl.DataFrame]) -> str:
    bins = [reliability(rows).rows_by_key("bin", unique=True) for rows in sets.values()]
    return table(
        ["Confidence", *(f"{name}: right (spans)" for name in sets)],
        (
            [
                f"{number / BINS:.1f} to {(number + 1) / BINS:.1f}",
                *(
                    f"{100 * one[number][2]:.1f} ({one[number][0]:,})" if number in one else "–"
                    for one in bins
                ),
            ]
            for number in sorted(set().union(*bins))
        ),
    )


def _addressees(sets: dict[str, pl.DataFrame]) -> str:
    lines = []
    for name, every in sets.items():
        rows = every.filter(pl.col("addressees").list.len() > 0)
        both = rows["addressed"] & rows["correct"]
        one_to_one = rows.filter(pl.col("addressees").list.len() == 1)
        shares = rows["addressed"], one_to_one["addressed"], both
        lines.append([name, f"{len(rows):,}", *map(_percent, shares)])
    return table(["Novels", "Spans", "Addressee", "Where there is just one", "Speaker too"], lines)


def _types(sets: dict[str, pl.DataFrame]) -> str:
    lines = []
    for name, rows in sets.items():
        for kind in _TYPES:
            guessed = rows.filter(quote_type=kind)["guessed_type"]
            shares = (_percent(guessed == other) for other in _TYPES)
            lines.append([name, kind, f"{len(guessed):,}", *shares, ""])
        typed = rows.filter(pl.col("quote_type").is_in(_TYPES))
        agrees = _percent(typed["quote_type"] == typed["guessed_type"])
        lines.append([name, "all", f"{len(typed):,}", "", "", "", agrees])
    return table(["Novels", "Type", "Spans", *map(str.capitalize, _TYPES), "Agreement"], lines)
