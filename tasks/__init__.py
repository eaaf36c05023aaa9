"""One thin module for each stage of `dvc.yaml`: read params, call quoth, write outputs, log."""

from copy import deepcopy
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

PARAMS = Path("params.yaml")
_frozen: bytes | None = None


def read_params(path: Path | None = None) -> dict[str, Any]:
    """Read a file of params, by default that of the DVC root that the stage runs in."""
    return deepcopy(_parsed(path.read_bytes() if path else _frozen or PARAMS.read_bytes()))


@lru_cache(maxsize=4)
def _parsed(text: bytes) -> dict[str, Any]:
    params: dict[str, Any] = yaml.load(text, yaml.CSafeLoader)
    return params


def freeze_params() -> None:
    """Keep the stage's params as they are now, so that it cannot read an edit that is undone."""
    global _frozen
    _frozen = PARAMS.read_bytes()
