"""Gather the dialogue of unlabelled novels whose speaker a tag names."""

import sys
from collections import defaultdict
from pathlib import Path

import polars as pl

from quoth import Book
from quoth.corpora.dramacv.instances import for_training
from quoth.corpora.tagged_novels import tagged_quotations
from quoth.voices.collections import SCHEMA
from tasks import read_params

if __name__ == "__main__":
    fetched, target = map(Path, sys.argv[1:])
    said = defaultdict(list)
    for file in sorted(fetched.glob("*/*.txt")):
        for quotation in tagged_quotations(Book.from_file(file)):
            said[file.stem, quotation.speaker].append(quotation.text)
    rows = [(novel, 0, speaker, "whole", lines) for (novel, speaker), lines in said.items()]
    fewest = read_params()["dramacv"]["fewest_utterances"]
    target.parent.mkdir(parents=True, exist_ok=True)
    for_training(pl.DataFrame(rows, SCHEMA, orient="row"), fewest).write_parquet(target)
