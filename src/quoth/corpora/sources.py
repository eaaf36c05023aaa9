"""Copy a corpus from where it is published, pinned by commit or by checksum."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from quoth.errors import QuothError

_REMEDY = "Check the network, or set QUOTH_MIRROR to a folder with a copy."


@contextmanager
def checkout(repository: str, commit: str) -> Iterator[Path]:
    """Yield a temporary folder that holds one commit of a git repository."""
    with tempfile.TemporaryDirectory() as folder:
        failure = f"Cannot fetch {commit} from {repository} ({{}}). {_REMEDY}"
        _git(["init", "--quiet"], failure, folder)
        _git(["fetch", "--quiet", "--depth=1", "--", repository, commit], failure, folder)
        # A link in someone else's repository must not bring in a file of this machine.
        as_stored = ["-c", "core.autocrlf=false", "-c", "core.symlinks=false"]
        _git([*as_stored, "checkout", "--quiet", "FETCH_HEAD"], failure, folder)
        yield Path(folder)


def newest_commit(repository: str) -> str:
    """Return the tip of a repository's default branch, without fetching it."""
    failure = f"Cannot ask {repository} for its newest commit ({{}}). Check the address."
    if not (head := _git(["ls-remote", "--", repository, "HEAD"], failure).split()):
        raise QuothError(failure.replace("{}", "it has none"))
    return head[0]


def _git(arguments: Sequence[str], failure: str, folder: str | None = None) -> str:
    """`failure` is the message to raise, with `{}` for the cause."""
    # No one is there to type a password, or to notice a stalled download.
    limits = {"GIT_HTTP_LOW_SPEED_LIMIT": "1", "GIT_HTTP_LOW_SPEED_TIME": "60"}
    environment = os.environ | limits | {"GIT_TERMINAL_PROMPT": "0"}
    command = ["git", *arguments]
    git = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if git.returncode:
        raise QuothError(failure.replace("{}", git.stderr.strip().partition("\n")[0]))
    return git.stdout


def copy_novels(
    source: Path, names: Sequence[str], target: Path, checksum: str | None = None
) -> None:
    """Copy the files called `names` from each folder of `source`, after checking them."""
    folders = sorted(path.parent.name for path in source.glob(f"*/{names[0]}"))
    if not folders:
        raise QuothError(f"{source} holds no novels. Each needs a folder with {', '.join(names)}.")
    files = [f"{folder}/{name}" for folder in folders for name in names]
    digest = hashlib.sha256()
    for file in files:
        if not (source / file).is_file():
            raise QuothError(f"{source / file} is missing. Restore it, or remove its novel.")
        digest.update(file.encode() + hashlib.sha256((source / file).read_bytes()).digest())
    if checksum is not None and digest.hexdigest() != checksum:
        raise QuothError(
            f"The novels in {source} have the checksum {digest.hexdigest()}, not {checksum}. "
            "Restore them, or put the new checksum in the params."
        )
    for file in files:
        (target / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / file, target / file)
