"""Keep Python's tidying up out of a process's short life."""

import atexit
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress


def collect_seldom(objects: int = 100_000) -> None:
    """Imports and books make many small objects and little garbage."""
    gc.set_threshold(objects)


@contextmanager
def exiting_quickly() -> Iterator[None]:
    """Wrap a whole program, so that Python ends without taking its modules apart."""
    status: object = None

    @atexit.register  # before the program's own handlers, and so called after them
    def leave() -> None:
        # A message for a status, or a stream that is closed or full, is Python's to report.
        if isinstance(status, int):
            with suppress(AttributeError, OSError, ValueError):
                sys.stdout.flush()
                sys.stderr.flush()
                os._exit(status)

    try:
        yield
    except SystemExit as end:
        status = 0 if end.code is None else end.code
        raise
    status = 0
