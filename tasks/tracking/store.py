"""MLflow's store, and what every run in it says about where it came from."""

import hashlib
import json
import os
import re
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from time import time
from typing import Any

from filelock import FileLock
from mlflow import MlflowClient
from mlflow.entities import Metric, Param, Run

from tasks.harness.inputs import Inputs
from tasks.profile import CPU, profile_of

KEY = "key"  # the tag that stops a second run from being made for the same thing
_NOT_IN_A_TAG = re.compile(r"[^\w./ -]|\.\.")
_SOURCES = ("src", "tasks", "profiles", "params.yaml", "dvc.yaml")


class Experiment:
    """One experiment of the profile that runs in the DVC root `root`."""

    def __init__(self, root: Path, name: str) -> None:
        self.project, profile = profile_of(root)
        name = name if profile == CPU else f"{profile}/{name}"
        # This is where a bare `mlflow ui` in the project looks.
        local = f"sqlite:///{self.project / 'mlflow.db'}"
        uri = os.environ.get("MLFLOW_TRACKING_URI") or local
        artifacts = str(self.project / "mlruns" / name) if uri == local else None
        with self.alone():
            self.client = MlflowClient(uri)
            found = self.client.get_experiment_by_name(name)
            if found and found.lifecycle_stage == "deleted":
                self.client.restore_experiment(found.experiment_id)
            kind = {"mlflow.experimentKind": "custom_model_development"}  # opens on its runs
            self.id: str = (
                found.experiment_id
                if found
                else self.client.create_experiment(name, artifacts, kind)
            )

    @contextmanager
    def alone(self) -> Iterator[None]:
        """Parallel stages would race to make the database and the experiment."""
        with FileLock(self.project / ".cache/mlflow.lock"):
            yield

    def runs(self, condition: str = "") -> list[Run]:
        return list(self.client.search_runs([self.id], condition, max_results=10_000))

    def create(
        self, name: str, params: Mapping[str, Any], tags: Mapping[str, str], start: float
    ) -> str:
        run: str = self.client.create_run(self.id, int(start * 1000), dict(tags), name).info.run_id
        self.client.log_batch(run, params=[Param(*pair) for pair in _flattened(params)])
        return run

    def log(self, run: str, metrics: Mapping[str, float], step: int = 0) -> None:
        now = int(time() * 1000)
        self.client.log_batch(run, [Metric(*pair, now, step) for pair in metrics.items()])

    def save_view(self, metrics: Sequence[str]) -> None:
        """Put `Compare` in the UI's list of views."""
        columns = [f"metrics.`{name}`" for name in metrics]
        state = {"selectedColumns": columns, "orderByKey": columns[0], "orderByAsc": False}
        view = {
            "name": "Compare",
            "createdAt": int(time() * 1000),
            "state": json.dumps(state),
        }
        self.client.set_experiment_tag(self.id, "mlflow.sharedViewState.compare", json.dumps(view))

    def origin(self, inputs: Inputs, *changed: str) -> dict[str, str]:
        """Tag the data's hashes, and the last commit: of all, or of those that `changed` paths."""
        tags = {
            f"md5.{_NOT_IN_A_TAG.sub('_', path)}": md5
            for path, md5 in inputs.hashes.items()
            if not path.startswith(("src/", "tasks/"))
        }
        if commit := self._git("log", "-1", "--format=%H", "--", *changed):
            edits = self._git("status", "--porcelain", "--", *(changed or _SOURCES))
            tags |= {"mlflow.source.git.commit": commit, "uncommitted": str(bool(edits)).lower()}
        return tags | {"stage": inputs.stage, "mlflow.source.name": inputs.stage}

    def _git(self, *arguments: str) -> str:
        command = ["git", "--no-optional-locks", *arguments]
        git = subprocess.run(command, cwd=self.project, capture_output=True, text=True)
        return git.stdout.strip()


def key(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]


def _flattened(params: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in params.items():
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", str(value)
