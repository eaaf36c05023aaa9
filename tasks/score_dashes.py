"""Rewrite PDNC's novels with dashes, and count the gold spans that are found again."""

import sys
from pathlib import Path
from typing import NamedTuple

from quoth.book.dashes.tagger import Tagger, shipped
from quoth.book.quotations import find_speech
from quoth.corpora.pdnc import Novel, read_novel
from quoth.corpora.restyling import DASHES, Style, restyle
from quoth.evaluation.markdown import table
from quoth.evaluation.predictions import best_overlap
from quoth.evaluation.rows import LATER
from tasks import read_params
from tasks.tracking.stage_run import log_files, log_metrics

PAGE = """\
# Dialogue with dashes

The pipeline's `score_dashes` stage writes this page. Each PDNC novel is printed again with dashes
for its quotation marks, and read by a model that trained on none of them. *Found* is the share of
gold spans that a span overlaps by half or more, and *Precision* is the reverse, in percent. The
*shipped* model is the package's, and the *trained* one is the last that `train_dashes` wrote.

| Style | Looks like |
| --- | --- |
| dash | `—Come in, said Anne. Sit down.` Speech after narration starts a new paragraph. |
| dash, repeated after a tag | `She rose. —Come in, said Anne. —Sit down.` |
| dashes around a tag | `— Come in, — said Anne. — Sit down.` |

{}
"""


def counts(novel: Novel, style: Style, tagger: Tagger) -> tuple[int, int, int, int]:
    """Return gold spans found, gold spans, spans that are gold, and spans."""
    book, gold = restyle(novel.book, novel.spans, style)
    spans = find_speech(book, tagger).spans
    found = sum(best_overlap(span, spans) is not None for span in gold)
    return found, len(gold), sum(best_overlap(span, gold) is not None for span in spans), len(spans)


class Score(NamedTuple):
    spans: int
    found: float
    worst_novel: float
    precision: float


def score(novels: list[Novel], style: Style, tagger: Tagger) -> Score:
    by_novel = [counts(novel, style, tagger) for novel in novels]
    found, gold, right, spans = map(sum, zip(*by_novel, strict=True))
    worst = min(one[0] / one[1] for one in by_novel)
    return Score(gold, 100 * found / gold, 100 * worst, 100 * right / max(spans, 1))


if __name__ == "__main__":
    corpus, model, report = map(Path, sys.argv[1:])
    taggers = {"shipped": shipped(), "trained": Tagger(model)}
    sets: dict[str, list[Novel]] = {"Five folds": [], "Later novels": []}
    for name, fold in read_params()["folds"].items():
        novels = [read_novel(corpus / novel) for novel in fold["novels"]]
        sets["Later novels" if name == LATER else "Five folds"] += novels
    scores = {
        (which, name, title): score(novels, style, tagger)
        for which, tagger in taggers.items()
        for name, style in DASHES.items()
        for title, novels in sets.items()
    }
    lines = (
        [*key, f"{spans:,}", *(f"{share:.1f}" for share in shares)]
        for key, (spans, *shares) in scores.items()
    )
    headings = ["Model", "Style", "Novels", "Spans", "Found", "Found, worst novel", "Precision"]
    report.parent.mkdir(exist_ok=True)
    report.write_text(PAGE.format(table(headings, lines)), encoding="utf-8")
    log_metrics({"found": scores["trained", "dash", "Five folds"].found})
    log_files(report)
