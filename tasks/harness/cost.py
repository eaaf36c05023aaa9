"""The processor time that each stage took when it last ran."""

import os
from pathlib import Path

_FOLDER = ".cache/seconds"


def record(root: Path, stage: str) -> None:
    """Call this at the end of the stage's own process."""
    times = os.times()
    seconds = times.user + times.system + times.children_user + times.children_system
    (root / _FOLDER).mkdir(parents=True, exist_ok=True)
    (root / _FOLDER / stage).write_text(f"{seconds:.1f}\n", encoding="utf-8")


def recorded(root: Path) -> dict[str, float]:
    return {file.name: float(file.read_bytes()) for file in (root / _FOLDER).glob("*")}
