"""The sections on `dialogue`, quoth's own attributor."""

import polars as pl

from quoth.evaluation.markdown import table
from quoth.evaluation.results.cells import Results, difference, headings, listed, mean, spans
from quoth.evaluation.rows import LATER, QUOTELI
from quoth.evaluation.scores import IN_FOLDS, TYPES, share
from quoth.evaluation.significance import BOOTSTRAP, T_TEST

_SETTINGS = ("all", "paper", "raw")

_SECTIONS = """\
## quoth's `dialogue`

### Five folds

Spans are pooled within a fold; the table gives the mean and population SD over folds. Rules and
settings were developed on these novels, so these are development results.

{folds}

### Later novels

The clean test: these novels informed no choice. Fold 0's model reads them, and spans are pooled.

{later}

### Raw text

*Found* is the share of gold spans that a predicted span overlaps by half or more. *Matched* is
accuracy once predicted speakers are paired one to one with gold characters; it is the `raw` figure
above. *Named* is accuracy when the predicted name must be one of the speaker's gold aliases.

{raw}

### Published results

quoth's `paper` setting scores the same spans as Michel et al., with the same cast. Their systems
also get BookNLP's mentions, and character vectors from each test novel's gold explicit quotations.

{published}

### A second pass with voices

Doubtful turns are reranked by their likeness to each character's sure ones. No gold label makes a
voice, and each model's weight is chosen on its training novels. The table gives the gain over the
first pass on non-explicit spans in the setting `paper`, with its 95% interval and adjusted p.

{second_pass}

### By novel

{novels}
"""


def render(results: Results) -> str:
    counts = results.counts.filter(pl.col("fold") != QUOTELI, attributor="dialogue", voice="none")
    folds, later = counts.filter(IN_FOLDS), counts.filter(fold=LATER)
    raw = {"Five folds, pooled": folds, "Later novels, pooled": later}
    return _SECTIONS.format(
        folds=_by_setting(folds),
        later=_by_setting(later),
        raw=table(
            ["Novels", "Spans", "Found", "Matched", "Named"],
            (
                [name, spans(rows), *_raw_shares(rows)]
                for name, part in raw.items()
                if len(rows := part.filter(setting="raw"))
            ),
        ),
        published=results.as_published("systems"),
        second_pass=_second_pass(results),
        novels=_by_novel(counts),
    )


def _by_setting(counts: pl.DataFrame) -> str:
    return table(
        ["Setting", "Spans", *headings(TYPES)],
        (
            [f"`{setting}`", spans(rows), *(mean(rows.filter(kind)) for kind in TYPES.values())]
            for setting in _SETTINGS
            if len(rows := counts.filter(setting=setting))
        ),
    )


def _second_pass(results: Results) -> str:
    tests = results.tests.filter(attributor="dialogue", quote_type="non-explicit")
    columns = {
        "Five folds, t-test": tests.filter(novels="folds", test=T_TEST),
        "Five folds, bootstrap": tests.filter(novels="folds", test=BOOTSTRAP),
        "Later novels, bootstrap": tests.filter(novels=LATER, test=BOOTSTRAP),
    }
    gains = table(
        ["Voice", *columns],
        (
            [f"`{voice}`", *(difference(rows.filter(voice=voice)) for rows in columns.values())]
            for voice in results.voices_of("dialogue")
        ),
    )
    ran = results.voices_of("dialogue")
    absent = [voice for voice in results.voices_of("mention") if voice not in ran]
    return gains + (f"\n\nNot run on this first pass: {listed(absent)}." if absent else "")


def _by_novel(counts: pl.DataFrame) -> str:
    lines = []
    for (fold, novel), rows in sorted(counts.partition_by("fold", "novel", as_dict=True).items()):
        given, raw = rows.filter(setting="all"), rows.filter(setting="raw")
        lines.append([fold, novel, spans(given), mean(given), *_raw_shares(raw)])
    return table(["Fold", "Novel", "Spans", "`all`", "Found", "Matched", "Named"], lines)


def _raw_shares(counts: pl.DataFrame) -> list[str]:
    shares = counts.select(map(share, ["answerable", "correct", "named"])).row(0)
    return [f"{value:.1f}" for value in shares]
