"""The record, in an output folder, of each file that quoth has written there."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from quoth.errors import QuothError

NAME = ".quoth.db"


class Entry(NamedTuple):
    stem: str  # the result's path within the folder, less its extension
    suffix: str
    digest: str  # of the result
    source: str  # its book's path from the folder, so that the two can be moved together
    content: str  # a digest of the book
    recipe: str  # a digest of all else that it was made from


class Ledger:
    """SQLite gives it a lock and whole writes on every system."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def entries(self) -> list[Entry]:
        """Return every entry, the oldest first."""
        rows = self._database.execute("SELECT entry FROM written ORDER BY rowid")
        return [Entry(**json.loads(entry)) for (entry,) in rows]

    def add(self, entries: Sequence[Entry]) -> None:
        # A file's name may be no valid Unicode, which JSON can escape and SQLite cannot hold.
        rows = [(json.dumps(entry._asdict()),) for entry in entries]
        with self._database:
            self._database.executemany("INSERT INTO written VALUES (?)", rows)


@contextmanager
def open_ledger(folder: Path) -> Iterator[Ledger]:
    """Keep other runs out of the folder until this one ends."""
    try:
        with closing(sqlite3.connect(folder / NAME, timeout=0)) as database:
            database.executescript(
                "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE;"
                "CREATE TABLE IF NOT EXISTS written (entry TEXT); COMMIT;"
            )
            yield Ledger(database)
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise QuothError(f"Another run is writing {folder}. Wait for it to end.") from None
        raise QuothError(f"Cannot use {folder / NAME}: {error}. Choose another --output.") from None
