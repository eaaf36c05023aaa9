"""A worker process. It answers each pickled call on its standard input, and ends with that input.

The input closes however the parent ends, even by `kill -9`, so no worker is left behind.
"""

import os
import pickle
import sys
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread

from quoth import garbage
from quoth.errors import QuothError


def serve() -> None:
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # what a library prints is no answer
    garbage.collect_seldom()
    calls: SimpleQueue[Callable[[], object]] = SimpleQueue()
    Thread(target=_listen, args=[calls], daemon=True).start()
    while True:
        answer = _answer(calls.get())
        try:
            pickle.dump(answer, answers)
            answers.flush()
        except OSError:
            os._exit(0)


def _listen(calls: SimpleQueue[Callable[[], object]]) -> None:
    try:
        while True:
            calls.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _answer(call: Callable[[], object]) -> object:
    """Not every exception survives pickling, so only its words go back."""
    try:
        return call()
    except QuothError as error:
        return QuothError(str(error))
    except Exception as error:
        return QuothError(f"quoth failed with {error!r}. Run it alone to see where.")


if __name__ == "__main__":
    serve()
