"""Static word vectors, in GloVe's text format: a word and its numbers on each line."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import mode

import numpy as np
from numpy.typing import NDArray

from quoth.errors import QuothError


def read_vectors(file: Path, words: Sequence[str]) -> NDArray[np.float32]:
    """Return a row for each word, of zeros where the file lacks it. Other lines are not parsed."""
    places = {word.encode(): place for place, word in enumerate(words)}
    try:
        with file.open("rb") as lines:
            split = (line.removeprefix(BOM_UTF8).partition(b" ") for line in lines)
            found = [(places[word], rest.split()) for word, _, rest in split if word in places]
        # A line of another width is a header, or a phrase that starts with the word.
        width = mode(len(numbers) for _, numbers in found)
        table = np.zeros((len(words), width), np.float32)
        for place, numbers in found:
            if len(numbers) == width:
                table[place] = numbers
    except OSError, ValueError:
        raise QuothError(
            f"Cannot read vectors for this book's words from {file}. Give an unzipped file in "
            "GloVe's text format, with a word and its numbers on each line."
        ) from None
    return table


def write_vectors(file: Path, vectors: Iterable[tuple[str, Iterable[float]]]) -> None:
    with file.open("w", encoding="utf-8", newline="\n") as lines:
        for word, numbers in vectors:
            print(word, *(f"{number:.4f}" for number in numbers), file=lines)
