"""Time quoth against spaCy's pass over the same books, in one run.

Every measurement is a process of its own, so that nothing is warm and peak memory is its own.
"""

import argparse
import os
import platform
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

QUOTH = str(Path(sys.executable).with_name("quoth"))
REPEATS = 5

# Both scripts print the seconds of their work alone, without imports or loading a model.
SPACY = """
import sys, time, spacy
nlp = spacy.load("en_core_web_sm", disable=["ner"])
text = open(sys.argv[1], encoding="utf-8", errors="replace").read()
start = time.perf_counter()
for at in range(0, len(text), 100_000):
    nlp(text[at : at + 100_000])
print(time.perf_counter() - start)
"""
API = """
import sys, time, quoth
quoth.attribute(quoth.Book.from_text('"Ready," said Anne.'))
start = time.perf_counter()
quoth.attribute(sys.argv[1])
print(time.perf_counter() - start)
"""

PAGE = """\
# Speed

`make benchmark` wrote this page in one run, on {cores} cores ({machine}) with Python {python}.

*spaCy* is one pass of `en_core_web_sm` without `ner`, which is BookNLP's first step; starting
Python and loading its model are not counted. *Command* is the whole process of `quoth attribute
--format jsonl`, and *API* is a call of `quoth.attribute` once the model is loaded. quoth's times
are medians of {repeats} runs, and a ratio is spaCy's time over quoth's.

| Book | Words | spaCy | Command | Ratio | API | Ratio | Peak memory | `quoth text` |
| --- | --- | --- | --- | --- | --- | --- | --- | --- |
{rows}
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: bytes


def run(*command: str | Path) -> Run:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        output = b"".join(process.stdout or ())
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command[0]} failed on {command[-1]}.")
    unit = 1 if sys.platform == "darwin" else 1024
    return Run(time.perf_counter() - start, usage.ru_maxrss * unit / 1e6, output)


def repeat(*command: str | Path) -> list[Run]:
    return [run(*command) for _ in range(REPEATS)]


def measure(book: Path, spacy_python: str) -> str:
    spacy = float(run(spacy_python, "-c", SPACY, book).output)
    commands = repeat(QUOTH, "attribute", "--format", "jsonl", book)
    texts = repeat(QUOTH, "text", book)
    command = statistics.median(one.seconds for one in commands)
    api = statistics.median(float(one.output) for one in repeat(sys.executable, "-c", API, book))
    cells = [
        f"`{book.name}`",
        f"{len(texts[0].output.split()):,}",
        f"{spacy:.2f} s",
        f"{command:.2f} s",
        f"{spacy / command:.1f}",
        f"{api:.2f} s",
        f"{spacy / api:.1f}",
        f"{max(one.megabytes for one in commands):.0f} MB",
        f"{statistics.median(one.seconds for one in texts):.2f} s",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("books", nargs="+", type=Path)
    parser.add_argument("--spacy-python", required=True, help="a Python with en_core_web_sm")
    parser.add_argument("--output", type=Path, help="a file to write the page to as well")
    arguments = parser.parse_args()
    page = PAGE.format(
        cores=os.cpu_count(),
        machine=platform.machine(),
        python=platform.python_version(),
        repeats=REPEATS,
        rows="\n".join(measure(book, arguments.spacy_python) for book in arguments.books),
    )
    print(page)
    if arguments.output:
        arguments.output.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
