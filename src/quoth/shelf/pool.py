"""Run calls on every core.

`multiprocessing` would run the caller's script again in each worker, unless it had a `__main__`
guard, and its pool breaks as a whole when one worker dies. So each worker is a plain subprocess.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress

from quoth.errors import QuothError

_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "POLARS_MAX_THREADS"), "1")


def answers[Key, Answer](
    calls: Iterable[tuple[Key, Callable[[], Answer]]], workers: int
) -> Generator[tuple[Key, Answer | QuothError]]:
    """Yield each call's key and answer as it ends. A worker that dies costs that call alone."""
    waiting = iter(calls)
    idle: list[_Worker] = []
    busy: dict[Future[Answer | QuothError], tuple[Key, _Worker]] = {}
    with ThreadPoolExecutor(workers) as threads:
        try:
            while True:
                if len(busy) < workers and (following := next(waiting, None)):
                    key, call = following
                    worker = idle.pop() if idle else _Worker()
                    busy[threads.submit(worker.ask, call)] = key, worker
                elif busy:
                    ended = wait(busy, return_when=FIRST_COMPLETED).done.pop()
                    key, worker = busy.pop(ended)
                    idle += [worker] if worker.is_alive else []
                    yield key, ended.result()
                else:
                    return
        finally:
            for worker in (*idle, *(worker for _, worker in busy.values())):
                worker.stop()


class _Worker:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | _ONE_THREAD | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
            start_new_session=True,  # Ctrl-C is for the parent to handle
        )

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask[Answer](self, call: Callable[[], Answer]) -> Answer | QuothError:
        assert self._process.stdin and self._process.stdout
        try:
            pickle.dump(call, self._process.stdin)
            self._process.stdin.flush()
            answer: Answer | QuothError = pickle.load(self._process.stdout)
        except OSError, EOFError, pickle.UnpicklingError:
            self.stop()
            return QuothError("its worker died. It may need more memory: try fewer --workers.")
        return answer

    def stop(self) -> None:
        self._process.kill()
        with suppress(OSError), self._process:  # closes the pipes, and waits
            pass
        self._process.wait()
