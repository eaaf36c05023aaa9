"""Run the pipeline under a profile: `python -m tasks.profile NAME [DVC REPRO ARGUMENTS]`.

DVC has one lock file, so a profile runs in a root of its own, where it cannot overwrite the
committed results.
"""

import os
import shutil
import subprocess
import sys
from functools import reduce
from pathlib import Path

import yaml

from tasks import read_params

PROJECT = Path(__file__).parents[1]
_FOLDERS = ("src", "tasks", "data/protocol", "data/sample")
_FILES = ("dvc.yaml", ".dvcignore")


def set_up(profile: str, root: Path) -> None:
    """Make `root` a DVC root with the project's present code and the profile's params."""
    params = read_params(PROJECT / "params.yaml")
    for path, value in read_params(PROJECT / f"profiles/{profile}.yaml").items():
        *sections, key = path.split(".")
        section = reduce(dict.__getitem__, sections, params)
        if key not in section:
            raise KeyError(f"The {profile} profile sets {path}, which params.yaml does not have.")
        section[key] = value
    for folder in _FOLDERS:
        shutil.rmtree(root / folder, ignore_errors=True)
        unused = shutil.ignore_patterns("__pycache__", "shipped")
        shutil.copytree(PROJECT / folder, root / folder, ignore=unused)
    for file in _FILES:
        shutil.copyfile(PROJECT / file, root / file)
    (root / "params.yaml").write_text(yaml.safe_dump(params, sort_keys=False), encoding="utf-8")
    if not (root / ".dvc").exists():
        dvc(root, "init", "--no-scm", "--quiet")


def dvc(root: Path, *arguments: str) -> None:
    """Run DVC in `root`. Its stages get this interpreter and the root's copy of the code."""
    environment = os.environ | {
        "DVC_NO_ANALYTICS": "1",
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
        "PYTHONPATH": str(root.resolve() / "src"),
    }
    subprocess.run([sys.executable, "-m", "dvc", *arguments], cwd=root, env=environment, check=True)


if __name__ == "__main__":
    known = sorted(path.stem for path in PROJECT.glob("profiles/*.yaml"))
    if sys.argv[1:2] not in ([name] for name in known):
        sys.exit(f"Name a profile: {', '.join(known)}. For the cpu profile, run `dvc repro`.")
    set_up(sys.argv[1], root := PROJECT / "runs" / sys.argv[1])
    try:
        dvc(root, "repro", *sys.argv[2:])
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
