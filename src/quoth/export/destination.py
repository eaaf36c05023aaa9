"""Write output to a file or to standard output, as UTF-8 with `\\n` line ends on any system."""

import shutil
import sys
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from quoth.errors import QuothError

DRAFTS = ".quoth-"  # starts the name of the folder that a file is written in


def write(pieces: Iterable[str | bytes], path: Path | None, inputs: Sequence[Path] = ()) -> None:
    """Write `pieces`. A file appears whole or not at all, and never replaces one of `inputs`."""
    encoded = (
        one.encode(errors="backslashreplace") if isinstance(one, str) else one for one in pieces
    )
    if path is None:
        sys.stdout.buffer.writelines(encoded)
        sys.stdout.buffer.flush()
        return
    try:
        if path.exists() and any(book.exists() and path.samefile(book) for book in inputs):
            raise QuothError(f"{path} is a file that you gave as input. Choose another --output.")
        if path.exists() and not path.is_file():
            with path.open("wb") as device:  # such as a pipe, which cannot be replaced
                device.writelines(encoded)
        else:
            replace_file(path.resolve(), encoded)
    except OSError as error:
        raise QuothError(
            f"Cannot write {path}: {error.strerror}. Choose another --output."
        ) from error


def replace_file(path: Path, content: Iterable[bytes]) -> None:
    """Write a file that appears whole or not at all."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=DRAFTS) as folder:
        draft = Path(folder, path.name)
        with draft.open("wb") as file:
            file.writelines(content)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
