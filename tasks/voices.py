"""Make the voices that `params.yaml` lists."""

import sys
from pkgutil import resolve_name
from typing import Any

from quoth.voices import Voice


def voice_entries(params: dict[str, Any]) -> dict[str, dict[str, Any]]:
    return {name: entry for group in params["voices"].values() for name, entry in group.items()}


def make_voice(entry: dict[str, Any]) -> Voice | None:
    """Return None for an optional voice whose model cannot be loaded."""
    try:
        voice: Voice = resolve_name(entry["class"])(**entry.get("arguments", {}))
    except OSError as error:
        if not entry.get("optional"):
            raise
        print(f"Not run: {str(error).strip().splitlines()[0]}", file=sys.stderr)
        return None
    return voice


def attributes(entry: dict[str, Any]) -> bool:
    """A voice that names its `tests` takes those alone."""
    return "tests" not in entry
