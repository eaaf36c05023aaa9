"""A folder with a result for each book. It replaces only what it wrote for that same book."""

import os
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from quoth.errors import QuothError
from quoth.export.destination import STANDARD_STREAM, remove_drafts, write_files, writing
from quoth.shelf.jobs import Job, Settings, digest
from quoth.shelf.ledger import Entry, Ledger, open_ledger
from quoth.shelf.listing import Listing, real_path

_NOTHING = (None, digest(b""))  # no file, or the empty one that a power cut can leave


class Slot(NamedTuple):
    """Where a book's result goes, and what it is made from. The fields are those of `Entry`."""

    stem: str
    source: str
    content: str
    recipe: str


@contextmanager
def open_folder(path: Path, books: Sequence[Listing], settings: Settings) -> Iterator[Folder]:
    with writing(path):
        path.mkdir(parents=True, exist_ok=True)
    with open_ledger(path) as ledger:
        yield Folder(path, ledger, books, settings)


class Folder:
    def __init__(
        self, path: Path, ledger: Ledger, books: Sequence[Listing], settings: Settings
    ) -> None:
        self._path, self._ledger = path, ledger
        self._suffixes, self._fingerprint = settings.format.suffixes, settings.fingerprint()
        self._wanted = Counter(key for book in books for key in set(map(_key, _stems(book))))
        self._history: defaultdict[tuple[str, str], list[Entry]] = defaultdict(list)
        self._owners: dict[str, Entry | Slot] = {}
        self._stems: dict[str, str] = {}
        for entry in ledger.entries():
            self._history[entry.stem, entry.suffix].append(entry)
            self._owners[_key(entry.stem)] = entry
            self._stems[entry.source] = entry.stem
        for folder in {(path / stem).parent for stem, _ in self._history}:
            remove_drafts(folder)

    def reserve(self, job: Job) -> Slot:
        """Give a book the name that it had before, or else the plainest one that is free."""
        source = self._source(job)
        recipe = digest(f"{self._fingerprint} {job.corrections} {job.book.name}".encode())
        slots = (Slot(stem, source, job.content, recipe) for stem in self._choices(job, source))
        slot = next(filter(self._is_free, slots))
        self._owners[_key(slot.stem)] = slot
        return slot

    def files(self, slot: Slot) -> list[Path]:
        return [self._path / f"{slot.stem}{suffix}" for suffix in self._suffixes]

    def is_done(self, slot: Slot) -> bool:
        """A result that someone has edited counts as the last one that was written."""
        entries = []
        for suffix in self._suffixes:
            found, history = self._digest(slot, suffix), self._history[slot.stem, suffix]
            matching = [entry for entry in history if entry.digest == found]
            if not history or (not matching and found in _NOTHING):
                return False
            entries.append((matching or history)[-1])
        if any((entry.content, entry.recipe) != (slot.content, slot.recipe) for entry in entries):
            return False
        if moved := [entry for entry in entries if entry.source != slot.source]:
            self._ledger.add([entry._replace(source=slot.source) for entry in moved])
        return True

    def save(self, slot: Slot, contents: Sequence[bytes]) -> None:
        """The ledger comes first, so that it knows the files whenever the run is killed."""
        files = self.files(slot)
        for file, suffix in zip(files, self._suffixes, strict=True):
            written = [entry.digest for entry in self._history[slot.stem, suffix]]
            if self._digest(slot, suffix) not in (*_NOTHING, *written):
                raise QuothError(
                    f"{file} is not as quoth wrote it, so it is kept. Move it to get a new result."
                )
        self._ledger.add(
            [
                Entry(suffix=suffix, digest=digest(content), **slot._asdict())
                for suffix, content in zip(self._suffixes, contents, strict=True)
            ]
        )
        with writing(files[0]):
            files[0].parent.mkdir(parents=True, exist_ok=True)
        write_files(files, contents)

    def _source(self, job: Job) -> str:
        if job.book.path == STANDARD_STREAM:
            return f"standard input {job.content}"
        book = real_path(job.book.path)
        with suppress(ValueError):  # it is on another drive
            return os.path.relpath(book, real_path(self._path))
        return str(book)

    def _choices(self, job: Job, source: str) -> Iterator[str]:
        if source in self._stems:
            yield self._stems[source]
        stems = _stems(job.book)
        yield from (stem for stem in stems if self._wanted[_key(stem)] == 1)
        yield from (f"{stems[1]}-{number}" for number in count(1))

    def _is_free(self, slot: Slot) -> bool:
        owner = self._owners.get(_key(slot.stem))
        if owner and owner.source != slot.source and not self._has_moved(owner, slot):
            return False
        return all(
            self._history[slot.stem, suffix] or not os.path.lexists(file)
            for suffix, file in zip(self._suffixes, self.files(slot), strict=True)
        )

    def _has_moved(self, owner: Entry | Slot, slot: Slot) -> bool:
        is_same = (owner.stem, owner.content) == (slot.stem, slot.content)
        return is_same and not os.path.lexists(self._path / owner.source)

    def _digest(self, slot: Slot, suffix: str) -> str | None:
        """Return None for a file that is not there."""
        with writing(file := self._path / f"{slot.stem}{suffix}"):
            return digest(file.read_bytes()) if file.exists() else None


def _stems(book: Listing) -> list[str]:
    """Such as `emma`, `emma.txt` and `austen-emma.txt`, in the book's own subfolder."""
    place = book.place
    names = place.stem, place.name, f"{book.path.absolute().parent.name}-{place.name}"
    return [(place.parent / name).as_posix() for name in names]


def _key(stem: str) -> str:
    """Names that differ only in case or in how accents are written are one file on many disks."""
    return unicodedata.normalize("NFC", stem).casefold()
