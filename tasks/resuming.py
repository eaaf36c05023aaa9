"""Where a long stage keeps what it resumes from."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path


def resume_file(settings: object, inputs: Iterable[Path]) -> Path:
    """DVC deletes a stage's outputs first, so this lies elsewhere and is named for the inputs."""
    digest = hashlib.sha256(json.dumps(settings, sort_keys=True).encode())
    for file in inputs:
        digest.update(file.read_bytes())
    return Path(".cache/checkpoints", f"{digest.hexdigest()}.pt")
