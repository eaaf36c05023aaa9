"""The small linear models that come with quoth."""

import json
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def shipped_weights(package: str) -> Any:
    return json.loads((files(package) / "shipped" / "weights.json").read_bytes())
