"""A folder of Parquet files, one for each book, that says what each was made from."""

import hashlib
import io
import json
import os
import re
import shutil
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import polars as pl

import quoth
from quoth.errors import QuothError
from quoth.export.destination import DRAFTS

_KEY = "quoth"  # in a file's metadata


class Stamp(NamedTuple):
    book: str
    sha256: str  # of the book's file
    maker: str


class Job(NamedTuple):
    """All that a worker needs, so it may be on a machine that cannot see the books."""

    path: str
    data: bytes
    stamp: Stamp
    target: str  # the result's name within the data set


@cache
def maker() -> str:
    """Hash quoth's code and models, which can change under one version number."""
    digest = hashlib.sha256()
    for file in sorted(Path(quoth.__file__).parent.rglob("*")):
        if file.suffix == ".py" or file.parent.name == "shipped":
            digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def attribute(job: Job) -> bytes:
    """Return the book's Parquet file. Its rows are those of `quoth attribute --format jsonl`."""
    if job.stamp.maker != maker():
        raise QuothError("A worker has another version of quoth. Install the same one everywhere.")
    book = replace(quoth.Book.from_bytes(job.data, Path(job.path)), name=job.stamp.book)
    metadata = {_KEY: json.dumps(job.stamp._asdict())}
    quoth.attribute(book).to_polars().write_parquet(file := io.BytesIO(), metadata=metadata)
    return file.getvalue()


class Dataset:
    """For one writer at a time."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        for draft in folder.glob(f"{DRAFTS}*"):  # left by a killed run, and read as rows
            shutil.rmtree(draft)
        self._stamps = {file: _stamp(file) for file in folder.glob("*.parquet")}
        self._files = {stamp.book: file for file, stamp in self._stamps.items()}

    def plan(self, path: Path, name: str, data: bytes) -> Job | None:
        """Return the work to do for a book, or None if it is done."""
        content = hashlib.sha256(data).hexdigest()
        file = self.folder / _file_name(path)
        if (holder := self._files.get(name := _printable(name), file)) != file:
            if self._stamps[holder].sha256 == content and file not in self._stamps:  # it has moved
                file = holder
            else:  # an earlier run gave the name to another book
                name = _printable(str(path.resolve()))
        stamp = Stamp(name, content, maker())
        return None if self._stamps.get(file) == stamp else Job(str(path), data, stamp, file.name)


def _file_name(path: Path) -> str:
    """Name a result for where its book is, so that it never replaces another book's."""
    place = hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:12]
    return "-".join([*re.findall(r"[A-Za-z0-9]+", path.stem[:60]), f"{place}.parquet"])


def _printable(name: str) -> str:
    """A file's name need not be valid Unicode, but a Parquet string must."""
    return name.encode(errors="backslashreplace").decode()


def _stamp(file: Path) -> Stamp:
    try:
        return Stamp(**json.loads(pl.read_parquet_metadata(file)[_KEY]))
    except (KeyError, pl.exceptions.ComputeError):
        raise QuothError(
            f"{file} is damaged, or is not quoth's. Remove it, or choose another folder."
        ) from None
