"""Copies of the project, so that tests run the real commands and leave the checkout alone."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil
import pytest
import yaml
from filelock import FileLock

from flows.running.server import free_port
from tasks import read_params
from tasks.profile import PROJECT

_FOLDERS = ["src", "tasks", "flows", "profiles", "reports", "data/protocol", "data/sample"]
_FILES = ["dvc.yaml", "dvc.lock", "params.yaml", "pdnc_release.yaml", ".dvcignore", ".gitignore"]


# A module's tests share a project and so a worker.
_GROUPS = {
    "test_served.py": "flows",
    "test_interruptions.py": "stages",
    "test_pipeline.py": "stages",
    "test_reproduce.py": "stages",
    "test_tracking.py": "stages",
}
# One worker starts the smoke profile. The other has unit tests to run until it is there.
_ORDER = ["flows", "units", "stages", "others"]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if (group := _group(item)) in _GROUPS.values():
            item.add_marker(pytest.mark.xdist_group(group))
    items.sort(key=lambda item: _ORDER.index(_group(item)))


def _group(item):
    is_here = item.path.parent == Path(__file__).parent
    return _GROUPS.get(item.path.name, "others") if is_here else "units"


def _wait_for(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "It did not happen in time."
        time.sleep(0.2)
    return value


@dataclass(frozen=True)
class Project:
    path: Path

    @property
    def root(self):
        return self.path / "runs/smoke"

    def start(self, *arguments, **options):
        own = ("PREFECT_", "MLFLOW_TRACKING", "QUOTH_MIRROR")
        environment = {
            name: value for name, value in os.environ.items() if not name.startswith(own)
        }
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True} | options
        command = [sys.executable, "-m", *map(str, arguments)]
        return subprocess.Popen(command, cwd=self.path, env=environment, **options)

    def run(self, *arguments, status=0):
        process = self.start(*arguments)
        output = process.communicate()[0]
        assert process.returncode == status, output
        return output

    def processes(self):
        """Return the live processes that were started in this copy."""
        every = psutil.process_iter(["cwd", "cmdline", "status"])
        return [one for one in every if Path(one.info["cwd"] or "/").is_relative_to(self.path)]

    def training(self):
        """Wait until `train@0` has logged an epoch, and return its process."""

        def found():
            for process in self.processes():
                with suppress(psutil.Error):
                    is_stage = process.info["cmdline"][1:5] == ["-m", "tasks", "train", "0"]
                    if is_stage and any("mlflow.db" in file.path for file in process.open_files()):
                        return process
            return None

        return _wait_for(found)

    def forget(self, *stages):
        """Make stages of the smoke profile run again."""
        lock = read_params(self.root / "dvc.lock")
        lock["stages"] = {name: one for name, one in lock["stages"].items() if name not in stages}
        (self.root / "dvc.lock").write_text(yaml.safe_dump(lock, sort_keys=False))
        shutil.rmtree(self.root / ".dvc/cache/runs", ignore_errors=True)

    def runs(self, experiment, condition=""):
        from mlflow import MlflowClient

        client = MlflowClient(f"sqlite:///{self.path}/mlflow.db")
        number = client.get_experiment_by_name(experiment).experiment_id
        return client.search_runs([number], condition)

    @contextmanager
    def serving(self, *command, health):
        """Run a server on a free port, and yield its address."""
        address = f"http://127.0.0.1:{(port := free_port())}"
        log = self.path / f"server-{port}.log"
        with log.open("w") as file:
            server = self.start(*command, "--port", port, stdout=file, start_new_session=True)

        def is_ready():
            assert server.poll() is None, log.read_text()
            with suppress(httpx.TransportError):
                return httpx.get(address + health, trust_env=False).is_success
            return False

        try:
            _wait_for(is_ready)
            yield address
        finally:
            os.killpg(server.pid, signal.SIGINT)
            server.wait(60)

    def copy(self, path):
        return Project(shutil.copytree(self.path, path / "quoth", symlinks=True))


@pytest.fixture(scope="session")
def wait_for():
    return _wait_for


@pytest.fixture(scope="session")
def fresh(tmp_path_factory, commit):
    """A fresh clone. Take a copy before running anything in it."""
    path = tmp_path_factory.mktemp("fresh")
    for folder in _FOLDERS:
        shutil.copytree(
            PROJECT / folder, path / folder, ignore=shutil.ignore_patterns("__pycache__")
        )
    (path / ".dvc").mkdir()
    for file in [*_FILES, ".dvc/config", ".dvc/.gitignore"]:
        shutil.copyfile(PROJECT / file, path / file)
    commit(path)
    return Project(path)


@pytest.fixture(scope="session")
def finished(fresh, tmp_path_factory, worker_id):
    """A clone in which the flow has run the smoke profile, undisturbed."""
    # It takes minutes, so the first worker to need it runs it for all.
    base = tmp_path_factory.getbasetemp()
    shared = (base if worker_id == "master" else base.parent) / "smoke"
    with FileLock(shared.with_suffix(".lock")):
        if not (shared / "done").exists():
            fresh.copy(shared).run("flows", "reproduce", "--profile", "smoke")
            (shared / "done").touch()
    return Project(shared / "quoth").copy(tmp_path_factory.mktemp("finished"))


@pytest.fixture(scope="module")
def project(finished, tmp_path_factory):
    """A copy of that for one module to change."""
    return finished.copy(tmp_path_factory.mktemp("project"))
