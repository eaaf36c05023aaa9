"""Run a stage's module, as `dvc.yaml` does: `python -m tasks MODULE ARGUMENTS`."""

import atexit
import os
import runpy
import sys

from quoth import QuothError, garbage
from tasks.harness import supervised


def _exit_at_once() -> None:
    """End as Python would, but for taking torch's modules apart, which takes seconds."""
    atexit._run_exitfuncs()
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(0)


if __name__ == "__main__":
    garbage.collect_seldom()
    try:
        with supervised():
            runpy.run_module(f"tasks.{sys.argv.pop(1)}", run_name="__main__")
    except QuothError as error:
        sys.exit(str(error))
    _exit_at_once()
