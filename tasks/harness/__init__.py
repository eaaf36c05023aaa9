"""What surrounds every stage: it stops with DVC, notices edits, and records its run."""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from quoth import QuothError
from tasks import PARAMS, freeze_params, read_params
from tasks.harness import cost
from tasks.harness.inputs import Inputs
from tasks.tracking import stage_run


@contextmanager
def supervised() -> Iterator[None]:
    if not (stage := os.environ.get("DVC_STAGE", "").rpartition(":")[2]):
        raise QuothError("DVC runs the stages. Use `dvc repro STAGE`.")
    threading.Thread(target=_exit_with, args=[_dvc()], daemon=True).start()
    freeze_params()
    inputs = Inputs.of(Path(), stage, read_params())
    with stage_run.tracked(inputs):
        yield
        # DVC reads the inputs after the stage. It would file these outputs under the new ones.
        if edited := inputs.changes(Inputs.of(Path(), stage, read_params(PARAMS))):
            raise QuothError(f"{', '.join(edited)} changed while {stage} ran. Run it again.")
    cost.record(Path(), stage)


def _dvc() -> psutil.Process:
    """DVC starts a stage with `SHELL -c COMMAND`, and some shells stay in between."""
    parent, *ancestors = psutil.Process().parents()
    return ancestors[0] if parent.cmdline()[-2:-1] == ["-c"] and ancestors else parent


def _exit_with(dvc: psutil.Process) -> None:
    """An orphan would go on writing outputs under the next run."""
    while True:
        with suppress(psutil.NoSuchProcess):  # an ancestor that ends while it is looked at
            if dvc not in psutil.Process().parents():
                os._exit(1)
        time.sleep(0.5)
