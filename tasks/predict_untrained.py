"""Attribute PDNC and QuoteLi with `sieve`, and with `words` and its controls."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import polars as pl

from quoth.attributors import Attributor
from quoth.attributors.sieve import SieveAttributor
from quoth.attributors.words.attributor import WordsAttributor
from quoth.corpora.pdnc import Gold, Novel, read_gold, read_novel
from quoth.corpora.quoteli import read_quoteli
from quoth.evaluation.predictions import predict_given_cast, predict_raw
from quoth.evaluation.rows import QUOTELI, of_run
from quoth.evaluation.words_controls import predict_with_controls
from tasks import read_params
from tasks.tracking.scores import log_answers


def annotated(
    params: dict[str, Any], pdnc: Path, quoteli: Path
) -> Iterator[tuple[str, Novel, Gold]]:
    for fold, entry in params["folds"].items():
        for name in entry["novels"]:
            yield fold, read_novel(pdnc / name), read_gold(pdnc / name)
    for name, entry in params["quoteli"].items():
        novel, gold, _ = read_quoteli(name, [quoteli / file for file in entry["files"]])
        yield QUOTELI, novel, gold


def load_words(vectors: Path) -> WordsAttributor:
    return WordsAttributor(vectors, may_abstain=True, **read_params()["words"]["settings"])


def predict(words: WordsAttributor, novel: Novel, gold: Gold, fold: str) -> Iterator[pl.DataFrame]:
    sieve = SieveAttributor()
    given = dict(predict_with_controls(words, novel, gold))
    given["sieve"] = predict_given_cast(sieve, novel, gold)
    yield from (of_run(rows, name, "none", "all", fold) for name, rows in given.items())
    on_raw_text: dict[str, Attributor] = {"sieve": sieve, "words": words}
    for name, attributor in on_raw_text.items() if fold != QUOTELI else ():
        yield of_run(predict_raw(attributor, novel.book, gold)[0], name, "none", "raw", fold)


def main(pdnc: Path, quoteli: Path, vectors: Path, target: Path) -> None:
    words = load_words(vectors)
    saved = [
        rows
        for fold, novel, gold in annotated(read_params(), pdnc, quoteli)
        for rows in predict(words, novel, gold, fold)
    ]
    target.mkdir(parents=True)
    rows = pl.concat(saved, how="diagonal").drop("text", "candidates")
    rows.write_parquet(target / "rows.parquet")
    log_answers(rows)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
