"""Run a stage's module, as `dvc.yaml` does: `python -m tasks MODULE ARGUMENTS`."""

import runpy
import sys

from quoth import QuothError, garbage


@garbage.exiting_quickly()
def main() -> None:
    garbage.collect_seldom(2_000_000)  # more than importing torch and MLflow makes
    # Imported late, so that the quick exit is registered first and runs after the others.
    from tasks.harness import supervised

    try:
        with supervised():
            runpy.run_module(f"tasks.{sys.argv.pop(1)}", run_name="__main__")
    except QuothError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
