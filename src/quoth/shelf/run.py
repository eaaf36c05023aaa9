"""Take books through the workers to a folder or to one file, noting what becomes of each."""

from codecs import BOM_UTF8
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from pathlib import Path

from quoth.cast_file import CastFile
from quoth.cores import cores
from quoth.errors import QuothError
from quoth.export.destination import protect, write, write_files
from quoth.export.saving import paths_for
from quoth.export.signatures import protect_book
from quoth.shelf import pool
from quoth.shelf.casts import cast_file_of
from quoth.shelf.folder import Folder
from quoth.shelf.jobs import Job, Product, Settings, reason
from quoth.shelf.listing import Listing, is_folder


@dataclass(frozen=True)
class Outcome:
    """What became of one book."""

    book: Path
    cast_file: Path | None = None
    files: tuple[Path, ...] = ()  # that hold its result
    spans: int | None = None  # of speech; None unless it was attributed in this run
    error: str | None = None  # why it was skipped

    @property
    def was_done_before(self) -> bool:
        return self.spans is None and self.error is None


Progress = Callable[[Outcome, int], None]


class Run:
    """Books are known by their place in `books`."""

    def __init__(
        self,
        books: Sequence[Listing],
        settings: Settings,
        cast: CastFile | Path | None,
        workers: int | None,
        progress: Progress | None,
    ) -> None:
        self.books, self._settings = books, settings
        self._workers, self._progress = workers, progress
        if isinstance(cast, CastFile):
            self._cast: CastFile | None = cast
            self.outcomes = [Outcome(book.label) for book in books]
        else:
            self._cast = CastFile.read(cast) if cast and not is_folder(cast) else None
            self.outcomes = [Outcome(book.label, cast_file_of(book, cast)) for book in books]
        settings.load()  # a bad model is one error, not one for each book

    def fill(self, folder: Folder) -> None:
        slots = {}

        def is_needed(number: int, job: Job) -> bool:
            slots[number] = slot = folder.reserve(job)
            if is_done := folder.is_done(slot):
                self._end(number, files=tuple(folder.files(slot)))
            return not is_done

        with closing(self._products(is_needed)) as products:
            for number, product in products:
                try:
                    folder.save(slots[number], product.files)
                except QuothError as error:
                    self._skip(number, error)
                else:
                    self._end(number, files=tuple(folder.files(slots[number])), spans=product.spans)

    def join(self, target: Path | None) -> None:
        """Write one file, unless no book can be read."""
        chosen = self._settings.format
        paths = paths_for(target, chosen) if target else []
        for path in paths:
            protect(self._inputs(), path)
            protect_book(path)
        with closing(self._in_order(tuple(paths))) as products:
            if (first := next(products, None)) is None:
                return
            if len(paths) > 1:
                write_files(paths, first.files)
                return
            pieces = chosen.combine(one.files[0] for one in chain([first], products))
            # Excel needs the mark in a file, but the next program in a pipe would trip on it.
            write(pieces if target else (one.removeprefix(BOM_UTF8) for one in pieces), target)

    def _inputs(self) -> Iterator[Path]:
        yield from (book.path for book in self.books)
        yield from (outcome.cast_file for outcome in self.outcomes if outcome.cast_file)
        yield from self._settings.inputs()

    def _in_order(self, files: tuple[Path, ...]) -> Generator[Product]:
        early: dict[int, Product] = {}
        due = 0
        with closing(self._products(lambda *_: True)) as products:
            for number, product in products:
                self._end(number, files=files, spans=product.spans)
                early[number] = product
                while due < len(self.books) and (due in early or self.outcomes[due].error):
                    if due in early:
                        yield early.pop(due)
                    due += 1
        yield from (early[number] for number in sorted(early))

    def _products(self, is_needed: Callable[[int, Job], bool]) -> Generator[tuple[int, Product]]:
        """Yield each good book as it ends."""
        calls = self._calls(is_needed)
        if len(self.books) == 1:
            answers = _answers_here(calls)
        else:
            answers = pool.answers(calls, self._workers or cores())
        with closing(answers):
            for number, answer in answers:
                if isinstance(answer, QuothError):
                    self._skip(number, answer)
                else:
                    yield number, answer

    def _calls(
        self, is_needed: Callable[[int, Job], bool]
    ) -> Iterator[tuple[int, Callable[[], Product]]]:
        for number, book in enumerate(self.books):
            try:
                job = Job.read(book, self._cast or self.outcomes[number].cast_file)
                if is_needed(number, job):
                    yield number, partial(job.run, self._settings)
            except QuothError as error:
                self._skip(number, error)

    def _skip(self, number: int, error: QuothError) -> None:
        self._end(number, error=reason(self.books[number], error))

    def _end(
        self,
        number: int,
        files: tuple[Path, ...] = (),
        spans: int | None = None,
        error: str | None = None,
    ) -> None:
        self.outcomes[number] = replace(
            self.outcomes[number], files=files, spans=spans, error=error
        )
        if self._progress:
            self._progress(self.outcomes[number], len(self.books))


def _answers_here(
    calls: Iterable[tuple[int, Callable[[], Product]]],
) -> Generator[tuple[int, Product | QuothError]]:
    """One book is not worth a worker."""
    for number, call in calls:
        try:
            yield number, call()
        except QuothError as error:
            yield number, error
