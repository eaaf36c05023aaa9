"""Rewrite the unlabelled novels with dashes, and learn where their speech stops and resumes."""

import sys
from collections.abc import Iterator
from pathlib import Path

import torch

from quoth.book import Book, Span, find_quotations
from quoth.book.dashes.training import DashesConfig, train
from quoth.corpora.restyling import DASHES, restyle, with_beats
from tasks import read_params
from tasks.tracking.stage_run import log_metrics


def rewritten(fetched: Path, styles: list[str]) -> Iterator[tuple[Book, list[Span]]]:
    for number, file in enumerate(sorted(fetched.glob("*/*.txt"))):
        book = Book.from_file(file)
        book, spans = restyle(book, find_quotations(book), DASHES[styles[number % len(styles)]])
        yield with_beats(book, spans), spans


if __name__ == "__main__":
    fetched, target = map(Path, sys.argv[1:])
    params = read_params()["dashes"]
    torch.set_num_threads(1)  # so that any number of cores gives the same weights
    losses = train(rewritten(fetched, params["styles"]), DashesConfig(**params["training"]), target)
    for epoch, loss in enumerate(losses, 1):
        log_metrics({"loss": loss}, epoch)
