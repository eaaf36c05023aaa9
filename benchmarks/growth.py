"""Measure how the command's time and memory grow with a book's size, on plain and on odd input."""

import os
import platform
import sys
import tempfile
from collections.abc import Callable
from itertools import product
from pathlib import Path
from string import ascii_lowercase

import quoth
from benchmarks.speed import QUOTH, run
from quoth.evaluation.markdown import table

_SHARES = (1, 3, 10)  # tenths of the largest size
_PAGE = """\
# Growth

`python -m benchmarks.growth BOOK reports/growth.md` writes this page, here on {cores} cores
({machine}) with *{title}* as the book. Each cell is one run of
`quoth attribute --format jsonl`, with its time and peak memory. *Growth* is the cost of each
further tenth between the two larger sizes, over that between the two smaller. It is 1 if the cost
is linear, and 3.25 if it is quadratic.

{table}
"""


def inputs(book: quoth.Book) -> dict[str, Callable[[int], str]]:
    """Return, for each kind of input, what makes its text at a number of tenths."""
    body = book.text[book.paragraphs[0].start : book.paragraphs[-1].end]
    names = ["Z" + "".join(letters) for letters in product(ascii_lowercase, repeat=3)]

    def story(number: int) -> str:
        one, other = names[2 * number : 2 * number + 2]
        return f'THE {one.upper()} AFFAIR\n\n"Is it you?" said {one}.\n\n"It is," said {other}.\n\n'

    return {
        "1 MB of it in one paragraph": lambda tenths: " ".join(body[: tenths * 10**5].split()),
        "100,000 unclosed marks in one paragraph": lambda tenths: "“And so " * tenths * 10**4,
        "100,000 paragraphs left open": lambda tenths: "“And so it went.\n\n" * tenths * 10**4,
        "100,000 unclosed single marks": lambda tenths: "'And the boys' " * tenths * 10**4,
        "1 MB after one dash": lambda tenths: "—" + "It is late, said Anne. " * tenths * 4400,
        "A collection of 3,000 stories": lambda tenths: "".join(map(story, range(300 * tenths))),
        # Last, since a child's peak memory is never counted as less than this process's.
        "The book, ten times over": lambda tenths: "\n\n".join([body] * tenths),
    }


def measure(make: Callable[[int], str], file: Path) -> list[str]:
    runs = []
    for tenths in _SHARES:
        file.write_text(make(tenths), encoding="utf-8")
        runs.append(run(QUOTH, "attribute", "--format", "jsonl", file))
    cells = [f"{one.seconds:.1f} s, {one.megabytes:.0f} MB" for one in runs]
    seconds, megabytes, _ = zip(*runs, strict=True)
    return [*cells, _growth(*seconds, least=0.2), _growth(*megabytes, least=10)]


def _growth(small: float, middle: float, large: float, *, least: float) -> str:
    """A rise of under `least` is lost in the noise."""
    if middle - small < least:
        return "–"
    first, second, third = _SHARES
    return f"{(large - middle) / (third - second) / ((middle - small) / (second - first)):.1f}"


def main(path: Path, output: Path) -> None:
    book = quoth.Book.from_file(path)
    with tempfile.TemporaryDirectory() as folder:
        rows = [
            [name, *measure(make, Path(folder, "book.txt"))] for name, make in inputs(book).items()
        ]
    headings = ["Input", "A tenth", "Three tenths", "Whole", "Growth of time", "Growth of memory"]
    page = _PAGE.format(
        cores=os.cpu_count(),
        machine=platform.machine(),
        title=book.title,
        table=table(headings, rows),
    )
    output.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
