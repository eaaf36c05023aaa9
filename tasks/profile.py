"""Run the pipeline under a profile: `python -m tasks.profile NAME [DVC REPRO ARGUMENTS]`.

DVC has one lock file, so a profile runs in a root of its own, where it cannot overwrite the
committed results.
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import reduce
from pathlib import Path
from typing import Any

import psutil
import yaml
from filelock import FileLock, Timeout

from tasks import read_params

PROJECT = Path(__file__).parents[1]
CPU = "cpu"  # the profile of params.yaml itself, which runs in the project
OVERRIDES = sorted(path.stem for path in PROJECT.glob("profiles/*.yaml"))
RELEASE = "pdnc_release.yaml"  # each root has its own
_FOLDERS = ("src", "tasks", "data/protocol", "data/sample")
_FILES = ("dvc.yaml", ".dvcignore")


def root_of(profile: str) -> Path:
    return PROJECT if profile == CPU else PROJECT / "runs" / profile


def profile_of(root: Path) -> tuple[Path, str]:
    """Undo `root_of`, for a stage, whose `PROJECT` is its root. Return the project too."""
    root = root.resolve()
    if root.parent.name == "runs" and (root.parents[1] / "dvc.yaml").exists():
        return root.parents[1], root.name
    return root, CPU


def params_of(profile: str) -> dict[str, Any]:
    params = read_params(PROJECT / "params.yaml")
    overrides = {} if profile == CPU else read_params(PROJECT / f"profiles/{profile}.yaml")
    for path, value in overrides.items():
        *sections, key = path.split(".")
        section = reduce(dict.__getitem__, sections, params)
        if key not in section:
            raise KeyError(f"The {profile} profile sets {path}, which params.yaml does not have.")
        section[key] = value
    return params


@contextmanager
def entered(profile: str, tell: Callable[[str], None]) -> Iterator[Path]:
    """Yield the profile's root, set up, once no other run has it."""
    lock = FileLock(PROJECT / f".cache/{profile}.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        tell(f"Waiting for another run of the {profile} profile.")
        lock.acquire(poll_interval=1)
    try:
        if profile != CPU:
            set_up(profile, root_of(profile))
        _drop_dead_claims(root_of(profile) / ".dvc/tmp/rwlock")
        yield root_of(profile)
    finally:
        lock.release()


def _drop_dead_claims(claims: Path) -> None:
    """DVC takes a killed process for a live one until it is reaped, which may be never."""
    owners = re.findall(r'"pid": (\d+)', claims.read_text()) if claims.exists() else []
    if owners and not any(_is_alive(int(pid)) for pid in owners):
        claims.unlink()


def _is_alive(pid: int) -> bool:
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def set_up(profile: str, root: Path) -> None:
    """Make `root` a DVC root with the project's present code and the profile's params."""
    params = params_of(profile)
    for folder in _FOLDERS:
        shutil.rmtree(root / folder, ignore_errors=True)
        unused = shutil.ignore_patterns("__pycache__")
        shutil.copytree(PROJECT / folder, root / folder, ignore=unused)
    for file in _FILES:
        shutil.copyfile(PROJECT / file, root / file)
    (root / "params.yaml").write_text(yaml.safe_dump(params, sort_keys=False), encoding="utf-8")
    if not (root / RELEASE).exists():
        (root / RELEASE).write_text("commit: null\n", encoding="utf-8")
    if not (root / ".dvc").exists():
        dvc(root, "init", "--no-scm", "--quiet")
        for reporting in ("core.analytics", "core.check_update"):
            dvc(root, "config", reporting, "false")


def environment(root: Path) -> dict[str, str]:
    """The stages of `root` get this interpreter and the root's copy of the code."""
    return os.environ | {
        "DVC_NO_ANALYTICS": "1",
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
        "PYTHONPATH": str(root.resolve() / "src"),
    }


def dvc(root: Path, *arguments: str) -> None:
    command = [sys.executable, "-m", "dvc", *arguments]
    subprocess.run(command, cwd=root, env=environment(root), check=True)


if __name__ == "__main__":
    if sys.argv[1:2] not in ([name] for name in OVERRIDES):
        sys.exit(f"Name a profile: {', '.join(OVERRIDES)}. For the cpu profile, run `dvc repro`.")
    try:
        with entered(sys.argv[1], print) as root:
            dvc(root, "repro", *sys.argv[2:])
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
