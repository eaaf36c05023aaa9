"""Run a stage's module, as `dvc.yaml` does: `python -m tasks MODULE ARGUMENTS`."""

import runpy
import sys

from quoth import QuothError, garbage
from tasks.harness import supervised

if __name__ == "__main__":
    garbage.collect_seldom()
    try:
        with supervised():
            runpy.run_module(f"tasks.{sys.argv.pop(1)}", run_name="__main__")
    except QuothError as error:
        sys.exit(str(error))
    garbage.skip_last_collection()
