"""The stages that score a later release of PDNC with the models that exist:

    fetch → score → score_voice

Training never depends on them. The file `pdnc_release.yaml` says which release that is.
"""

from pathlib import Path
from typing import Any

from tasks import read_params
from tasks.profile import RELEASE

NOVELS, CHANGES = "novels", "changes.json"  # in the folder that `fetch` writes


def pin(params: dict[str, Any]) -> str:
    """Name the version of PDNC that the models train on."""
    return str(params["pdnc"]["commit"] or params["pdnc"]["checksum"])


def followed(root: Path, params: dict[str, Any]) -> dict[str, str] | None:
    """Return the release's repository and commit. Once the pin moves, it may be the older one."""
    release = read_params(root / RELEASE)
    return release if release["commit"] and release["pin"] == pin(params) else None
