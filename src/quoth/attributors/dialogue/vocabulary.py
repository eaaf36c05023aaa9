"""Number the words that the network has vectors for."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

NO_WORD = 0
_FILE = "vocabulary.txt"


class Vocabulary:
    """Whole words, and endings such as `##ed` that stand in for rarer words."""

    def __init__(self, entries: Sequence[str]) -> None:
        self.entries = entries
        self._numbers = {entry: number for number, entry in enumerate(entries, NO_WORD + 1)}

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls((folder / _FILE).read_text(encoding="utf-8").split())

    def save(self, folder: Path) -> None:
        (folder / _FILE).write_text("\n".join(self.entries) + "\n", encoding="utf-8")

    def number(self, word: str) -> int:
        """Return the entry for a folded word, or for the last part of a compound."""
        word = word.rpartition("-")[2]
        if word in self._numbers:
            return self._numbers[word]
        for length in (5, 4, 3, 2, 1):
            if number := self._numbers.get("##" + word[-length:]):
                return number
        return NO_WORD
