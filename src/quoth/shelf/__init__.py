"""Many books at once: finding them, naming them, and a data set of their results."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path


def find_books(paths: Iterable[Path], leave_out: Sequence[Path] = ()) -> list[Path]:
    """Replace each folder with the files in it, at any depth, less hidden ones. Drop repeats."""
    unwanted = [path.resolve() for path in leave_out]
    found: dict[Path, Path] = {}
    for file in (file for path in paths for file in _files(path)):
        if not any(map(file.resolve().is_relative_to, unwanted)):
            found.setdefault(file.resolve(), file)
    return list(found.values())


def book_names(paths: Sequence[Path]) -> list[str]:
    """A book has its file's name. Two files of one name are told apart by their paths."""
    stems = Counter(path.stem for path in paths)
    return [str(path) if stems[path.stem] > 1 else path.stem for path in paths]


def _files(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
        return
    for file in sorted(path.rglob("*")):
        is_hidden = any(part.startswith(".") for part in file.relative_to(path).parts)
        if not is_hidden and (file.is_file() or not file.exists()):  # a broken link is reported
            yield file
