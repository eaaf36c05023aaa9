"""Render the results on voices, and on the plays that train them, as Markdown."""

from collections.abc import Mapping
from typing import Any

import polars as pl

from quoth.evaluation.aucs import TESTS, mean_aucs
from quoth.evaluation.markdown import table
from quoth.voices.collections import describe

_PAGE = """\
# Voices

The pipeline's `report_voices` stage writes this page from the CSV files beside it.
[The manual](../docs/voice-models.md) describes each voice and test. The main scores are Table 2
of [the results](results.md#table-2-verification).

## The size leak

In `scenes` and `plays` a query and its target are halves of one character's lines, so they are
about equally long. In `cc` the queries come from those who speak most. `scenes-8` and `plays-8`
give every collection eight utterances, and are the fair tests of style. `idiolect` learns to use
size, and `idiolect-style` is the same model without those dimensions.

{leak}

## The corpus

{works}

## The play parser

{files}

Each play that came both as plain text and as TEI is compared speech by speech. *Printed* counts
the TEI edition's speeches that the plain text has too. *Found* are those paired with a parsed
speech by their words, and *right* those whose speaker agrees, once names are paired one to one.

{parser}

## By work

{by_work}
"""


def render(
    scores: pl.DataFrame,
    published: pl.DataFrame,
    records: Mapping[str, pl.DataFrame],
) -> str:
    """`records` holds the `plays`, `works` and `parser` reports."""
    return _PAGE.format(
        leak=_leak(scores, published),
        works=_works(records["works"]),
        files=_files(records["plays"]),
        parser=_parser(records["parser"]),
        by_work="\n\n".join(_by_work(scores.filter(test=test), test) for test in TESTS),
    )


def _leak(scores: pl.DataFrame, published: pl.DataFrame) -> str:
    auc = mean_aucs(scores)
    lines = []
    for test in ("scenes", "plays"):
        if ("length", test) in auc and ("ngrams-centred", test) in auc:
            best = max(map(float, published[test].drop_nulls()))
            ngrams = auc["ngrams-centred", test]
            lines.append(
                f"- On `{test}`, length alone scores {auc['length', test]:.1f}. Centred n-gram "
                f"counts, with no training, score {ngrams:.1f}, which "
                f"{'beats' if ngrams > best else 'does not beat'} the paper's best, {best}."
            )
    return "\n".join(lines)


def corpus_counts(corpora: Mapping[str, pl.DataFrame]) -> pl.DataFrame:
    """Return the rows of `reports/corpus.csv`, which is the paper's Table 1."""
    headings = ["Works", "Segments", "Utterances", "Queries", "Query utterances"]
    return pl.DataFrame(
        [[name, *describe(collections).values()] for name, collections in corpora.items()],
        ["Set", *headings, "Targets, by work", "Targets, by query"],
        orient="row",
    )


def _works(works: pl.DataFrame) -> str:
    released, twice = (len(works.filter(split=why)) for why in ("released", "duplicate"))
    return (
        f"Of {len(works)} parsed plays, {released} are left out because they or their volume "
        f"overlap a released set, and {twice} as second editions. `works.csv` lists them."
    )


def _files(files: pl.DataFrame) -> str:
    texts = files.filter(pl.col("file").str.ends_with(".txt"))
    return (
        f"{texts['rejected'].null_count()} of {len(texts)} plain text files parse, into "
        f"{texts['plays'].sum()} plays. `plays.csv` lists them, with the reason for any rejection."
    )


def _parser(pairs: pl.DataFrame) -> str:
    counts = ["speeches", "printed", "found", "correct"]
    rows: list[tuple[Any, ...]] = [
        (f"{title} (`{tei.split('/')[0]}`)", *rest) for _, tei, title, *rest in pairs.rows()
    ]
    total = [("All", *pairs.select(counts).sum().row(0))] if rows else []
    return table(
        ["Play", "Speeches", "Printed", "Found", "Right", "Right, % of speeches", "% of printed"],
        ([*row, *(f"{100 * row[4] / of:.1f}" for of in row[1:3])] for row in rows + total),
    )


def _by_work(scores: pl.DataFrame, test: str) -> str:
    plain = scores.filter(~pl.col("voice").str.ends_with("-centred"))
    wide = plain.pivot("voice", index=["work", "queries"], values="auc").sort("work")
    rows = (
        [work, queries, *(f"{auc:.1f}" for auc in aucs)] for work, queries, *aucs in wide.rows()
    )
    headings = ["Work", "Queries", *(f"`{voice}`" for voice in wide.columns[2:])]
    return f"### `{test}`\n\n{table(headings, rows)}"
