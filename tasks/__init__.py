"""One thin module for each stage of `dvc.yaml`: read params, call quoth, write outputs, log."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

PARAMS = Path("params.yaml")


def read_params(path: Path | None = None) -> dict[str, Any]:
    """Read a file of params. By default they are the stage's own, as they were when it began."""
    params: dict[str, Any] = yaml.safe_load(path.read_bytes() if path else _first_read())
    return params


@cache
def _first_read() -> bytes:
    return PARAMS.read_bytes()
