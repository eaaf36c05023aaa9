"""The section on a release of PDNC later than the one that the models train on."""

from quoth.corpora.pdnc_releases import Release
from quoth.evaluation.markdown import table
from quoth.evaluation.results.cells import Results, headings, listed, mean, spans
from quoth.evaluation.rows import NEW
from quoth.evaluation.scores import TYPES

_SECTION = """\
## The newest release of PDNC

The models train on the pinned commit, and score the release that `release.json` names.

- New, as fold `new` and in Table 2's `cc` and `cq`: {new}.
- Corrected, in their own folds and in every table: {corrected}.
- No longer in the release, and scored as pinned: {removed}.
"""
_NEW = """
Spans of the new novels are pooled. `mention` has quoth's own candidates here, and `paper` scores
the speakers who have `releases.fewest_quotes` quotations.

{}
"""


def render(results: Results, release: Release) -> str:
    section = _SECTION.format(**{kind: listed(names) for kind, names in release.listed().items()})
    runs = results.counts.filter(fold=NEW).group_by(
        "attributor", "voice", "setting", maintain_order=True
    )
    rows = [
        [
            *(f"`{name}`" for name in names),
            spans(counts),
            *(mean(counts.filter(kind)) for kind in TYPES.values()),
        ]
        for names, counts in runs
    ]
    columns = ["Attributor", "Voice", "Setting", "Spans", *headings(TYPES)]
    return section + (_NEW.format(table(columns, rows)) if rows else "")
