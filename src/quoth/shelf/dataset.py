"""A folder of Parquet files, one for each book, that says what each was made from."""

import json
import os
import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import polars as pl

from quoth.errors import QuothError
from quoth.export import parquet
from quoth.export.destination import remove_drafts
from quoth.shelf.jobs import Job, digest, maker
from quoth.shelf.listing import real_path, valid_name

_KEY = "quoth"  # in a file's metadata


class Stamp(NamedTuple):
    book: str
    sha256: str  # of the book's file
    maker: str
    cast: str = ""  # a digest of its cast file


class Order(NamedTuple):
    """A job for a worker on any machine."""

    job: Job
    stamp: Stamp
    target: str  # the result's name within the data set


def attribute(order: Order) -> bytes:
    """Return the book's Parquet file. Its rows are those of `quoth attribute --format jsonl`."""
    if order.stamp.maker != maker():
        raise QuothError("A worker has another version of quoth. Install the same one everywhere.")
    metadata = {_KEY: json.dumps(order.stamp._asdict())}
    return b"".join(parquet.render(order.job.attribute(), metadata))


class Dataset:
    """For one writer at a time."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        remove_drafts(folder)  # or they would be read as rows
        self._stamps = {file: _stamp(file) for file in folder.glob("*.parquet")}
        self._files = {stamp.book: file for file, stamp in self._stamps.items()}

    def plan(self, job: Job) -> Order | None:
        """Return the work to do for a book, or None if it is done."""
        file = self.folder / _file_name(job.book.path)
        if (holder := self._files.get(job.book.name, file)) != file:
            if self._stamps[holder].sha256 == job.content and file not in self._stamps:
                file = holder  # the book has moved
            else:  # an earlier run gave the name to another book
                job = replace(
                    job, book=job.book._replace(name=valid_name(real_path(job.book.path)))
                )
        stamp = Stamp(job.book.name, job.content, maker(), job.corrections)
        return None if self._stamps.get(file) == stamp else Order(job, stamp, file.name)


def _file_name(path: Path) -> str:
    """Name a result for where its book is, so that it never replaces another book's."""
    place = digest(os.fsencode(real_path(path)))[:12]
    return "-".join([*re.findall(r"[A-Za-z0-9]+", path.stem[:60]), f"{place}.parquet"])


def _stamp(file: Path) -> Stamp:
    try:
        return Stamp(**json.loads(pl.read_parquet_metadata(file)[_KEY]))
    except KeyError, pl.exceptions.ComputeError:
        raise QuothError(
            f"{file} is damaged, or is not quoth's. Remove it, or choose another folder."
        ) from None
