"""Output formats, one module each. A format turns results into pieces of text."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from quoth.attribution import Attribution


class Format(StrEnum):
    """Each value names a module of this package that has a `render` function."""

    TABLE = "table"
    JSONL = "jsonl"

    def render(self, result: "Attribution") -> Iterator[str]:
        render: Callable[[Attribution], Iterator[str]] = import_module(f"{__name__}.{self}").render
        return render(result)
