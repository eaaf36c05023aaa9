"""Write output to a file or to standard output, as UTF-8 with `\\n` line ends on any system."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from quoth.errors import QuothError

STANDARD_STREAM = Path("-")  # standard input or standard output
DRAFTS = ".quoth-"  # starts the name of the folder that a file is written in


def encode(piece: str | bytes) -> bytes:
    return piece.encode(errors="backslashreplace") if isinstance(piece, str) else piece


def write(pieces: Iterable[str | bytes], path: Path | None, inputs: Sequence[Path] = ()) -> None:
    """Write `pieces`. A file appears whole or not at all, and never replaces one of `inputs`."""
    with writing(path or "to standard output"):
        if path is not None:
            protect(inputs, path)
        if path is None or path == STANDARD_STREAM or _is_behind(sys.stdout, path):
            for piece in pieces:
                sys.stdout.buffer.write(encode(piece))
            sys.stdout.buffer.flush()
        elif path.exists() and not path.is_file():
            with path.open("wb") as device:  # such as a pipe, which cannot be replaced
                device.writelines(map(encode, pieces))
        else:
            replace_file(path.resolve(), map(encode, pieces))


def write_new(content: str, path: Path | None, inputs: Sequence[Path]) -> None:
    """Write a file that people go on to edit, unless that would lose what is there."""
    if path is not None:
        protect(inputs, path)
        with writing(path):
            if path.is_file() and path.read_bytes() not in (b"", encode(content)):
                raise QuothError(
                    f"{path} exists, and may hold your edits. Move it, or choose another --output."
                )
    write([content], path)


def write_files(paths: Sequence[Path], contents: Sequence[bytes]) -> None:
    """Write a result's files. The first comes last, so the others are there whenever it is."""
    for path, content in reversed(list(zip(paths, contents, strict=True))):
        write([content], path)


def protect(inputs: Iterable[Path], output: Path) -> None:
    """Raise `QuothError` if `output` is one of `inputs`, under any name."""
    with writing(output):
        if output.is_file() and any(_is_input(output, one) for one in inputs):
            raise QuothError(f"{output} is a file that you gave as input. Choose another --output.")


def _is_input(file: Path, given: Path) -> bool:
    if given == STANDARD_STREAM:
        return _is_behind(sys.stdin, file)
    return given.exists() and file.samefile(given)


def _is_behind(stream: TextIO | None, file: Path) -> bool:
    """Say whether a standard stream is `file`, as after a shell's `<` or `>>`."""
    with suppress(OSError, ValueError):  # the stream may be closed
        return stream is not None and os.path.samestat(os.fstat(stream.fileno()), file.stat())
    return False


@contextmanager
def writing(place: Path | str) -> Iterator[None]:
    """Turn a failure to write into `QuothError`. A reader that has left is no failure."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise QuothError(
            f"Cannot write {place}: {error.strerror}. Choose another --output."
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


def remove_drafts(folder: Path) -> None:
    """Clear away what a killed run was writing."""
    for draft in folder.glob(f"{DRAFTS}*"):
        shutil.rmtree(draft, ignore_errors=True)
