"""Tables 1 and 2 of Michel et al. (2024): the corpus of plays, and telling voices apart."""

import polars as pl

from quoth.evaluation.aucs import TESTS
from quoth.evaluation.markdown import table
from quoth.evaluation.results.cells import Results

_SECTIONS = """\
## Michel et al. (2024): character embeddings

[The manual](../docs/voice-models.md) describes each voice and test, and [`voices.md`](voices.md)
has the size leak, the play parser and the scores by work.

### Table 1: the corpus

A query is one character in one segment. Targets per query are averaged over works, as the AUC is,
and over queries.

{corpus}

As published:

{published_corpus}

### Table 2: verification

The AUC, in percent, of a query against the targets of its segment. Queries are averaged within a
play or novel; the table gives the mean and population SD over those.

{verification}

As published. Their encoders are larger than the `cpu` profile's, and their training plays are not
ours.

{published_verification}
"""


def render(results: Results) -> str:
    return _SECTIONS.format(
        corpus=table(
            results.corpus.columns,
            (
                [name, *(f"{count:,}" for count in counts)]
                for name, *counts in results.corpus.rows()
            ),
        ),
        published_corpus=results.as_published("table1"),
        verification=_verification(results.verification),
        published_verification=results.as_published("table2"),
    )


def _verification(scores: pl.DataFrame) -> str:
    def cell(aucs: pl.Series) -> str:
        return f"{aucs.to_numpy().mean():.1f} ± {aucs.to_numpy().std():.1f}" if len(aucs) else "–"

    return table(
        ["Voice", *(f"`{test}`" for test in TESTS)],
        (
            [f"`{voice}`", *(cell(rows.filter(test=test)["auc"]) for test in TESTS)]
            for (voice,), rows in scores.group_by("voice", maintain_order=True)
        ),
    )
