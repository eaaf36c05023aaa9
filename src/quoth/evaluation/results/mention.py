"""Tables 3 to 5 and Figure 3 of Michel et al. (2024): `mention` with each voice."""

from collections.abc import Sequence

import polars as pl

from quoth.evaluation.markdown import table
from quoth.evaluation.results.cells import ALPHA, Results, difference, headings, mean, spans
from quoth.evaluation.results.figure import FIGURE, subsets
from quoth.evaluation.rows import LATER
from quoth.evaluation.scores import IN_FOLDS, TYPES
from quoth.evaluation.significance import BOOTSTRAP, T_TEST

_NON_EXPLICIT = ["non-explicit", "anaphoric", "implicit"]

_SECTIONS = """\
## Michel et al. (2024): attribution

{encoder}

Stars follow the paper: its one-sided paired t-test against no voice, not adjusted, at 5% (\\*) and
10% (\\*\\*).

### Table 3: five folds

The mean and population SD over folds, on {spans} spans. A span is unanswerable if no mention of its
speaker is in its window.

{table3}

As published:

{published3}

### Style, or the leak?

Only the scored speakers have a vector, so any voice tells the model who can be right. `random` has
that leak and no style. The table gives the gain on non-explicit spans in the five folds, by the
bootstrap over novels, with its 95% interval and adjusted p.

{leak}

### Figure 3: novels with few unanswerable spans

![Non-explicit accuracy of each voice, on novels with few unanswerable spans]({figure})

Non-explicit accuracy, as the mean and SD over the novels whose unanswerable share of those spans
is under a limit. The paper prints no values for its figure. It has 4 novels under 5% and 17 under
20%.

{figure3}

### Table 4: voices from predicted explicit quotations

The change from Table 3 when `mention` with no voice attributes the explicit spans that make the
voices. The scorers are not retrained. A wrong answer can give a vector to a character outside the
filter, so the leak weakens too. Stars here test for a loss.

{table4}

As published:

{published4}

### Table 5: the later novels

The mean and population SD over novels, with fold 0's models.

{table5}

As published:

{published5}
"""


def render(results: Results, encoder: str) -> str:
    """`encoder` says how this run's model differs from the paper's."""
    counts = results.counts.filter(setting="paper")
    tests = results.tests.filter(attributor="mention")
    voices = results.voices_of("mention")
    t_tests = tests.filter(test=T_TEST, baseline="none")
    return _SECTIONS.format(
        encoder=encoder,
        spans=spans(counts.filter(IN_FOLDS, attributor="mention", voice="none")),
        table3=_accuracy(
            counts.filter(IN_FOLDS), t_tests.filter(novels="folds"), voices, list(TYPES), "fold"
        ),
        leak=_leak(tests.filter(test=BOOTSTRAP, novels="folds", setting="paper"), voices),
        figure=FIGURE,
        figure3=_by_limit(results.counts, voices),
        table4=_predicted(tests.filter(test=T_TEST, novels="folds"), voices),
        table5=_accuracy(
            counts.filter(fold=LATER), t_tests.filter(novels=LATER), voices, _NON_EXPLICIT, "novel"
        ),
        **{f"published{number}": results.as_published(f"table{number}") for number in (3, 4, 5)},
    )


def _accuracy(
    counts: pl.DataFrame, tests: pl.DataFrame, voices: list[str], types: Sequence[str], over: str
) -> str:
    counts = counts.with_columns(unanswerable=pl.col("quotes") - pl.col("answerable"))

    def cells(attributor: str, voice: str = "none", column: str = "correct") -> list[str]:
        rows = counts.filter(attributor=attributor, voice=voice)
        return [
            mean(rows.filter(TYPES[name]), column, over)
            + _stars(tests.filter(voice=voice, quote_type=name))
            for name in types
        ]

    return table(
        ["System", *headings(types)],
        [
            ["Unanswerable", *cells("mention", column="unanswerable")],
            ["The nearest mention", *cells("nearest")],
            ["`mention`", *cells("mention")],
            *([f"with `{voice}`", *cells("mention", voice)] for voice in voices),
        ],
    )


def _leak(tests: pl.DataFrame, voices: list[str]) -> str:
    tests = tests.filter(quote_type="non-explicit")
    baselines = tests["baseline"].unique(maintain_order=True)
    return table(
        ["Voice", *(f"Over `{baseline}`" for baseline in baselines)],
        (
            [f"`{voice}`", *(difference(tests.filter(voice=voice, baseline=b)) for b in baselines)]
            for voice in voices
        ),
    )


def _by_limit(counts: pl.DataFrame, voices: list[str]) -> str:
    limits = subsets(counts)
    return table(
        [
            "Voice",
            *(f"Under {limit}% ({rows['novel'].n_unique()})" for limit, rows in limits.items()),
        ],
        (
            [
                f"`{voice}`",
                *(mean(rows.filter(voice=voice), over="novel") for rows in limits.values()),
            ]
            for voice in ("none", *voices)
        ),
    )


def _predicted(tests: pl.DataFrame, voices: list[str]) -> str:
    def cell(voice: str, quote_type: str) -> str:
        test = tests.filter(setting="paper-predicted", voice=voice, quote_type=quote_type)
        return f"{test['difference'][0]:+.2f}{_stars(test)}" if len(test) else "–"

    return table(
        ["Voice", *headings(_NON_EXPLICIT)],
        ([f"`{voice}`", *(cell(voice, name) for name in _NON_EXPLICIT)] for voice in voices),
    )


def _stars(test: pl.DataFrame) -> str:
    p = test["p"][0] if len(test) else 1
    return " \\*" if p < ALPHA else " \\*\\*" if p < 2 * ALPHA else ""
