"""A profile's DVC root, held by one flow run at a time."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING

import yaml
from prefect import get_run_logger

from tasks import read_params
from tasks.profile import CPU, OVERRIDES, entered

_EMPTY_LOCK = b"schema: '2.0'\nstages: {}\n"

if TYPE_CHECKING:
    Profile = str
else:  # an enum, so that the form offers a list
    Profile = StrEnum("Profile", [CPU, *OVERRIDES])


@contextmanager
def held(profile: str) -> Iterator[Path]:
    with entered(profile, get_run_logger().info) as root:
        # DVC rewrites its lock file in place. The copy is still there only after a kill.
        lock, copy = root / "dvc.lock", root / ".dvc/tmp/dvc.lock.copy"
        if copy.exists() and lock.exists() and _stages_in(lock) < _stages_in(copy):
            get_run_logger().warning("A killed run cut dvc.lock short. Restoring the one before.")
            shutil.copyfile(copy, lock)
        copy.parent.mkdir(exist_ok=True)
        copy.write_bytes(lock.read_bytes() if lock.exists() else _EMPTY_LOCK)
        try:
            yield root
        finally:
            copy.unlink()


def _stages_in(lock: Path) -> int:
    """Count -1 for a file that is cut short within a stage."""
    try:
        stages = read_params(lock)["stages"]
        return len(stages) if all("md5" in one["outs"][-1] for one in stages.values()) else -1
    except yaml.YAMLError, TypeError, KeyError, AttributeError:
        return -1
