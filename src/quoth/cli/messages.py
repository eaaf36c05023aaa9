"""What the command says on standard error."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from quoth.export.table import printable
from quoth.shelf import Outcome
from quoth.shelf.run import Progress

if TYPE_CHECKING:
    import rich.progress


def say(message: str) -> None:
    """Print one line, whatever a file's name holds."""
    click.echo(printable(message), file=sys.stderr, err=True)


def say_cast_file(file: Path | None) -> None:
    if file:
        say(f"Using the cast file {file}.")


@contextmanager
def reporting(with_bar: bool) -> Iterator[Progress]:
    """Name each bad or silent book as it ends, and keep a bar below if there are several."""
    bar: rich.progress.Progress | None = None

    def report(outcome: Outcome, books: int) -> None:
        nonlocal bar
        if outcome.error:
            say(f"quoth: {outcome.error}")
        elif outcome.spans == 0:
            say(f"Found no dialogue in {outcome.book}.")
        if with_bar and books > 1:
            bar = bar or _start_bar(books)
            bar.advance(bar.task_ids[0])

    try:
        yield report
    finally:
        if bar:
            bar.stop()


def summarise(outcomes: Sequence[Outcome]) -> None:
    before = sum(outcome.was_done_before for outcome in outcomes)
    skipped = sum(outcome.error is not None for outcome in outcomes)
    counts = {
        "attributed": len(outcomes) - before - skipped,
        "done before": before,
        "skipped": skipped,
    }
    say("Books: " + ", ".join(f"{count} {word}" for word, count in counts.items() if count) + ".")


def _start_bar(books: int) -> rich.progress.Progress:
    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        "books",
        progress.TimeRemainingColumn(elapsed_when_finished=True),
        console=Console(stderr=True, soft_wrap=True),
        redirect_stdout=False,
    )
    bar.add_task("books", total=books)
    bar.start()
    return bar
