"""One thin module for each stage of `dvc.yaml`: read params, call quoth, write outputs."""

from pathlib import Path
from typing import Any

import yaml


def read_params(path: Path = Path("params.yaml")) -> dict[str, Any]:
    """Read a file of params, by default that of the DVC root that the stage runs in."""
    params: dict[str, Any] = yaml.safe_load(path.read_text(encoding="utf-8"))
    return params
