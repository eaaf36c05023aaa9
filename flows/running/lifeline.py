"""Child processes that cannot outlive their parent, even if it gets `kill -9`.

They join the process group of a watchdog, which is this file run as a script. It kills the group
when its standard input closes, as it does however the parent ends.
"""

import fcntl
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self


class Lifeline:
    def __init__(self, *locks: Path) -> None:
        """The watchdog takes `locks` first, so it kills no child that is writing under one."""
        command = [sys.executable, "-I", __file__, *map(str, locks)]
        self._watchdog = subprocess.Popen(command, stdin=subprocess.PIPE, process_group=0)
        self._starting = threading.Lock()
        self.is_cut = False

    def start(self, command: Sequence[str], **options: Any) -> subprocess.Popen[str]:
        with self._starting:
            if self.is_cut:
                raise InterruptedError("The run was stopped.")
            return subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                process_group=self._watchdog.pid,
                errors="replace",
                **options,
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._starting:
            self.is_cut = True
        self._watchdog.communicate()


if __name__ == "__main__":
    try:
        sys.stdin.read()
        for lock in sys.argv[1:]:
            fcntl.flock(os.open(lock, os.O_RDWR | os.O_CREAT, 0o666), fcntl.LOCK_EX)
    finally:
        os.killpg(0, signal.SIGKILL)
