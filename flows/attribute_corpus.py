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
from quoth.book.plain_text import read_bytes
from quoth.export import jsonl
from quoth.export.destination import write
from quoth.shelf import book_names, find_books
from quoth.shelf.dataset import Dataset, Job, attribute


@flow(name="attribute-corpus")
def attribute_corpus(
    books: list[str], out: str, address: str = "", workers: int | None = None
) -> None:
    """Write a Parquet file for each book. Books that are done are passed over, and so are bad ones.

    Args:
        books: Files, or folders of them.
        out: The data set's folder.
        address: A running Dask scheduler, such as tcp://127.0.0.1:8786. By default a local
            cluster is started.
        workers: In the local cluster. By default there is one for each core.
    """
    log, start = get_run_logger(), time.monotonic()
    folder = Path(out).expanduser().resolve()
    record = Path(f"{folder}.skipped.jsonl")  # inside the folder, polars would take it for rows
    paths = find_books((Path(book).expanduser() for book in books), leave_out=[folder, record])
    if not paths:
        raise QuothError(f"There are no books in {', '.join(books)}, outside {out}.")
    saved = 0
    skipped: dict[str, str] = {}
    with _opened(folder) as dataset:
        pending = _pending(paths, dataset, skipped)
        if first := next(pending, None):
            with connected(address, workers) as client:
                for job, result in results(client, attribute, chain([first], pending)):
                    if isinstance(result, BaseException):
                        skipped[job.path] = _reason(job.path, result)
                    else:
                        write([result], folder / job.target)
                        saved += 1
                        log.info("%s is done.", job.path)
    _record(skipped, record)
    log.info(
        "Attributed %d books in %.1f s. %d were done before, and %d were skipped.",
        *(saved, time.monotonic() - start, len(paths) - saved - len(skipped), len(skipped)),
    )
    if len(skipped) == len(paths):
        raise QuothError(f"No book could be attributed. {next(iter(skipped.values()))}")


def _pending(paths: Sequence[Path], dataset: Dataset, skipped: dict[str, str]) -> Iterator[Job]:
    for path, name in zip(paths, book_names(paths), strict=True):
        try:
            if job := dataset.plan(path, name, read_bytes(path)):
                yield job
        except QuothError as error:
            skipped[str(path)] = str(error)


def _reason(path: str, error: BaseException) -> str:
    if isinstance(error, KilledWorker):
        return f"{path} stopped every worker that tried it. They may need more memory."
    return str(error) if isinstance(error, QuothError) else f"{path} raised {error!r}."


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
    rows = [{"file": path, "reason": reason} for path, reason in sorted(skipped.items())]
    write(jsonl.lines(rows), file)
    for reason in skipped.values():
        get_run_logger().warning("Skipped: %s", reason)
    create_table_artifact(rows, "skipped-books", f"Also listed in {file}")
