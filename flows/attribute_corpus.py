"""Attribute many books on Dask, into a Parquet data set."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from distributed import KilledWorker
from filelock import FileLock, Timeout
from prefect import flow, get_run_logger
from prefect.artifacts import create_table_artifact

from flows.running.cluster import connected, results
from quoth import QuothError
from quoth.export import jsonl
from quoth.export.destination import write
from quoth.shelf.casts import cast_file_of
from quoth.shelf.dataset import Dataset, Order, attribute
from quoth.shelf.jobs import Job, reason
from quoth.shelf.listing import Listing, list_books


@flow(name="attribute-corpus")
def attribute_corpus(
    books: list[str], out: str, address: str = "", workers: int | None = None
) -> None:
    """Write a Parquet file for each book. Books that are done are passed over, and so are bad ones.

    Args:
        books: Files, or folders of them. A cast file beside a book is obeyed.
        out: The data set's folder.
        address: A running Dask scheduler, such as tcp://127.0.0.1:8786. By default a local
            cluster is started.
        workers: In the local cluster. By default there is one for each core.
    """
    log, start = get_run_logger(), time.monotonic()
    folder = Path(out).expanduser().resolve()
    record = Path(f"{folder}.skipped.jsonl")  # inside the folder, polars would take it for rows
    listed = list_books([Path(book).expanduser() for book in books], leave_out=[folder, record])
    saved = 0
    skipped: dict[str, str] = {}
    with _opened(folder) as dataset:
        pending = _pending(listed, dataset, skipped)
        if first := next(pending, None):
            with connected(address, workers) as client:
                for order, result in results(client, attribute, chain([first], pending)):
                    book = order.job.book
                    if isinstance(result, BaseException):
                        skipped[str(book.path)] = _reason(book, result)
                    else:
                        write([result], folder / order.target)
                        saved += 1
                        log.info("%s is done.", book.path)
    _record(skipped, record)
    log.info(
        "Attributed %d books in %.1f s. %d were done before, and %d were skipped.",
        *(saved, time.monotonic() - start, len(listed) - saved - len(skipped), len(skipped)),
    )
    if len(skipped) == len(listed):
        raise QuothError(f"No book could be attributed. {next(iter(skipped.values()))}")


def _pending(
    books: Sequence[Listing], dataset: Dataset, skipped: dict[str, str]
) -> Iterator[Order]:
    for book in books:
        try:
            if order := dataset.plan(Job.read(book, cast_file_of(book))):
                yield order
        except QuothError as error:
            skipped[str(book.path)] = reason(book, error)


def _reason(book: Listing, error: BaseException) -> str:
    if isinstance(error, KilledWorker):
        return f"{book.path} stopped every worker that tried it. They may need more memory."
    return reason(book, error)


@contextmanager
def _opened(folder: Path) -> Iterator[Dataset]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout:
        raise QuothError(f"Another run is writing {folder}. Wait for it to end.") from None
    except OSError as error:
        raise QuothError(f"Cannot write in {folder}: {error.strerror}. Choose another.") from None
    with lock:
        yield Dataset(folder)


def _record(skipped: dict[str, str], file: Path) -> None:
    if not skipped:
        file.unlink(missing_ok=True)
        return
    rows = [{"file": path, "reason": why} for path, why in sorted(skipped.items())]
    write(jsonl.lines(rows), file)
    for why in skipped.values():
        get_run_logger().warning("Skipped: %s", why)
    create_table_artifact(rows, "skipped-books", f"Also listed in {file}")
