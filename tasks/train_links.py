"""Learn which names are one person's from the unlabelled novels, and cross-validate that."""

import json
import sys
from collections import Counter
from copy import deepcopy
from itertools import chain, combinations
from pathlib import Path
from typing import NamedTuple

import polars as pl

from quoth.book import Book, find_quotations
from quoth.cast.casting import parse
from quoth.cast.discovery import find_persons
from quoth.cast.links import Weights, linked
from quoth.cast.links.training import Groups, examples, identities, train
from quoth.cast.person import Person
from quoth.cast.survey import Survey
from quoth.evaluation.markdown import table
from tasks import read_params
from tasks.tracking.stage_run import log_files, log_metrics

PAGE = """\
# One person under two names

The pipeline's `train_links` stage writes this page. Rules group a novel's names, and a model then
[joins people whom they left apart](../docs/architecture.md#links). Each of {novels} novels outside
PDNC is read here by a model that trained on others, in {folds} folds. The labels are in
`{labels}`. They are model-labelled, and a pair that is not listed counts as
two people. The model's inputs were chosen on these novels, so this is a development result.

*Speech tags* are those of the one who has fewer, and stand for the lines at stake.

{table}
"""
FOUND, WRONG, MISSED = "One person, joined", "Two people, joined", "One person, left apart"


class Novel(NamedTuple):
    persons: list[Person]
    survey: Survey
    groups: Groups


def read_novel(file: Path, labels: pl.DataFrame) -> Novel:
    book = Book.from_file(file)
    survey = Survey(parsed := parse(book, find_quotations(book), None))
    groups = [set(names.split("|")) for names in labels.filter(novel=file.stem)["names"]]
    return Novel(find_persons(parsed, survey), survey, groups)


def outcomes(novel: Novel, weights: Weights) -> list[tuple[str, int]]:
    """Return each pair that is or should be joined, with the tags of its lesser member."""
    persons, survey, groups = novel
    homes = {
        name: one for one in linked(deepcopy(persons), survey, weights) for name in one.designations
    }
    tags = Counter(survey.speakers.values())
    who = identities(persons, groups)
    found = []
    for one, other in combinations(persons, 2):
        is_joined = homes[one.designations[0]] is homes[other.designations[0]]
        if (is_same := bool(who[one] & who[other])) or is_joined:
            at_stake = min(sum(tags[name] for name in who.designations) for who in (one, other))
            found.append((MISSED if not is_joined else FOUND if is_same else WRONG, at_stake))
    return found


if __name__ == "__main__":
    fetched, target, report = map(Path, sys.argv[1:])
    params = read_params()["links"]
    labels, folds = pl.read_csv(params["labels"], infer_schema=False), params["folds"]
    novels = [read_novel(file, labels) for file in sorted(fetched.glob("*/*.txt"))]
    found = [list(examples(*novel)) for novel in novels]
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(json.dumps(train(chain(*found)), indent=2) + "\n", encoding="utf-8")

    pairs, tags = Counter[str](), Counter[str]()
    for fold in range(folds):
        weights = train(chain(*(one for at, one in enumerate(found) if at % folds != fold)))
        for novel in novels[fold::folds]:
            for outcome, at_stake in outcomes(novel, weights):
                pairs[outcome] += 1
                tags[outcome] += at_stake
    rows = ([outcome, pairs[outcome], tags[outcome]] for outcome in (FOUND, WRONG, MISSED))
    page = PAGE.format(
        **params, novels=len(novels), table=table(["", "Pairs", "Speech tags"], rows)
    )
    report.parent.mkdir(exist_ok=True)
    report.write_text(page, encoding="utf-8")
    log_metrics({"pairs_found": pairs[FOUND], "pairs_wrong": pairs[WRONG]})
    log_files(report)
