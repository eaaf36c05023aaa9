"""Run a stage's module, as `dvc.yaml` does: `python -m tasks MODULE ARGUMENTS`."""

import gc
import runpy
import sys

from quoth import QuothError
from tasks.harness import supervised

if __name__ == "__main__":
    # A short stage would spend a third of its time looking for garbage among its imports.
    gc.set_threshold(100_000)
    try:
        with supervised():
            runpy.run_module(f"tasks.{sys.argv.pop(1)}", run_name="__main__")
    except QuothError as error:
        sys.exit(str(error))
    gc.freeze()
