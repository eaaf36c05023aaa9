"""Copy a corpus from where it is published, pinned by commit or by checksum."""

import hashlib
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from quoth.errors import QuothError


@contextmanager
def checkout(repository: str, commit: str) -> Iterator[Path]:
    """Yield a temporary folder that holds one commit of a git repository."""
    with tempfile.TemporaryDirectory() as folder:
        for arguments in (
            ["init", "--quiet"],
            ["fetch", "--quiet", "--depth=1", "--", repository, commit],
            ["-c", "core.autocrlf=false", "checkout", "--quiet", "FETCH_HEAD"],
        ):
            git = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, text=True)
            if git.returncode:
                cause = git.stderr.strip().partition("\n")[0]
                raise QuothError(
                    f"Cannot fetch {commit} from {repository} ({cause}). "
                    "Check the network, or set QUOTH_MIRROR to a folder with a copy."
                )
        yield Path(folder)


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
