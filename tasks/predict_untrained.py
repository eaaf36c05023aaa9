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


def annotated(
    params: dict[str, Any], pdnc: Path, quoteli: Path
) -> Iterator[tuple[str, Novel, Gold]]:
    for fold, entry in params["folds"].items():
        for name in entry["novels"]:
            yield fold, read_novel(pdnc / name), read_gold(pdnc / name)
    for name, entry in params["quoteli"].items():
        novel, gold, _ = read_quoteli(name, [quoteli / file for file in entry["files"]])
        yield QUOTELI, novel, gold


def main(pdnc: Path, quoteli: Path, vectors: Path, target: Path) -> None:
    params = read_params()
    sieve = SieveAttributor()
    words = WordsAttributor(vectors, may_abstain=True, **params["words"]["settings"])
    on_raw_text: dict[str, Attributor] = {"sieve": sieve, "words": words}
    saved = []
    for fold, novel, gold in annotated(params, pdnc, quoteli):
        given = dict(predict_with_controls(words, novel, gold))
        given["sieve"] = predict_given_cast(sieve, novel, gold)
        saved += [of_run(rows, name, "none", "all", fold) for name, rows in given.items()]
        for name, attributor in on_raw_text.items() if fold != QUOTELI else ():
            rows, _ = predict_raw(attributor, novel.book, gold)
            saved.append(of_run(rows, name, "none", "raw", fold))
    target.mkdir(parents=True)
    pl.concat(saved, how="diagonal").drop("text", "candidates").write_parquet(
        target / "rows.parquet"
    )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
