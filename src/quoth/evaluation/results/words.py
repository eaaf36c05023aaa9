"""The section on "The Words Themselves" and its baseline."""

from collections.abc import Iterator

import polars as pl

from quoth.evaluation.markdown import table
from quoth.evaluation.results.cells import Results, mean
from quoth.evaluation.rows import LATER
from quoth.evaluation.scores import IN_FOLDS, TYPES

_MAIN = ("dialogue", "sieve", "words")
_CONTROLS = ("words-plain", "words-seeds", "majority")
_MEASURES = ("precision", "recall", "f1", "accuracy")

_SECTIONS = """\
## The Words Themselves

{vectors} `words-plain` averages the vectors without SAGE, `words-seeds` learns from the seeds
without self-training, and `majority` gives every span but a seed to the character with most seeds.

### Its Table 1: QuoteLi

The subset is the spans of the characters who have enough seeds, and *coverage* is its share of the
novel. P, R and F1 are on the subset, weighted by class size. `dialogue` reads each novel with a
model that did not train on it.

{quoteli}

As published. Muzny et al.'s accuracy is over every quotation and the rest are on the subset, so
they do not compare.

{published}

{files}

### PDNC

The mean and population SD over the five folds, and the later novels pooled.

{pdnc}
"""


def render(results: Results, vectors: str) -> str:
    """`vectors` names this run's word vectors."""
    return _SECTIONS.format(
        vectors=vectors,
        quoteli=table(
            [
                *("Novel", "System", "Spans", "Accuracy, all", "Coverage", "P", "R", "F1"),
                *("Accuracy, subset", "Less seeds"),
            ],
            _quoteli(results.quoteli),
        ),
        published=results.as_published("quoteli"),
        files=_files(results.quoteli),
        pdnc=_pdnc(results.counts.filter(voice="none")),
    )


def _quoteli(scores: pl.DataFrame) -> Iterator[list[str]]:
    for novel in scores["novel"].unique().sort():
        for attributor in (*_MAIN, *_CONTROLS):
            own = scores.filter(novel=novel, attributor=attributor)
            yield [
                novel,
                f"`{attributor}`",
                f"{own.filter(spans='all')['quotes'][0]:,}",
                _cell(own, "all"),
                *(_cell(own, "subset", measure) for measure in ("coverage", *_MEASURES)),
                _cell(own, "unseeded"),
            ]


def _files(scores: pl.DataFrame) -> str:
    by_file = scores.filter(pl.col("spans").str.ends_with(".xml"))
    if by_file.is_empty():
        return ""
    parts = by_file.select("novel", "spans", "quotes").unique(maintain_order=True).rows()
    return (
        "Accuracy by file, where a novel has two. Muzny et al. test on `pp_test.xml`.\n\n"
        + table(
            ["Novel", "File", "Spans", *(f"`{name}`" for name in _MAIN)],
            (
                [novel, f"`{file}`", f"{quotes:,}"]
                + [_cell(by_file.filter(attributor=name), file) for name in _MAIN]
                for novel, file, quotes in parts
            ),
        )
    )


def _pdnc(counts: pl.DataFrame) -> str:
    later = pl.col("fold") == LATER
    columns = {
        "`all`": ("all", IN_FOLDS),
        "`all`, non-explicit": ("all", IN_FOLDS & TYPES["non-explicit"]),
        "`paper`": ("paper", IN_FOLDS),
        "`raw`": ("raw", IN_FOLDS),
        "Later, `all`": ("all", later),
        "Later, `raw`": ("raw", later),
    }
    return table(
        ["System", *columns],
        (
            [f"`{name}`"]
            + [
                mean(counts.filter(rows, attributor=name, setting=setting))
                for setting, rows in columns.values()
            ]
            for name in (*_MAIN, *_CONTROLS, "mention")
        ),
    )


def _cell(scores: pl.DataFrame, spans: str, measure: str = "accuracy") -> str:
    values = scores.filter(spans=spans)[measure]
    return f"{values[0]:.1f}" if len(values) else "–"
