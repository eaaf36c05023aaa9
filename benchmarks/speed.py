"""Time quoth against spaCy's pass over the same books, in one run.

Every measurement is a process of its own, so that nothing is warm and peak memory is its own.
A shared machine's speed drifts, so the two sides of a ratio are timed one straight after the other.
"""

import argparse
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from math import ceil
from pathlib import Path
from typing import NamedTuple

QUOTH = str(Path(sys.executable).with_name("quoth"))
REPEATS = 3
SAMPLED_NOVELS = 4  # of a folder, for spaCy, which would take a quarter of an hour over all
SAMPLE = Path(__file__).parents[1] / "data/sample"
# Each command's arguments, its function, and a small file that loads what the function needs.
FEATURES = {
    "attribute": (["--format", "jsonl"], "attribute", SAMPLE / "story.txt"),
    "voices": ([], "compare_voices", SAMPLE / "story.txt"),
    "play": ([], "read_plays", SAMPLE / "plays/the-toll-gate.txt"),
}

# These scripts print the seconds of their work alone, without imports or loading a model.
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
function = getattr(quoth, sys.argv[1])
function(sys.argv[2])
start = time.perf_counter()
function(sys.argv[3])
print(time.perf_counter() - start)
"""
ATTRIBUTOR = """
import sys, time, quoth
name, model, book = sys.argv[1:]
if name == "second pass":
    from quoth.attributors.second_pass import SecondPass
    from quoth.voices.idiolect import shipped
    attributor = SecondPass(quoth.load_attributor("dialogue"), shipped(), weight=1.0)
else:
    attributor = quoth.load_attributor(name, model or None)
start = time.perf_counter()
quoth.attribute(book, attributor=attributor)
print(time.perf_counter() - start)
"""
EMBED = """
import collections, sys, time, quoth
from quoth.voices.idiolect import shipped
said = collections.defaultdict(list)
for quotation in quoth.attribute(sys.argv[1]).quotations:
    said[quotation.speaker].append(quotation.text)
voice = shipped()
start = time.perf_counter()
voice.embed(list(said.values()))
print(time.perf_counter() - start)
"""

PAGE = """\
# Speed

`make benchmark` wrote this page in one run, on {cores} cores ({machine}) with Python {python}.

*spaCy* is one pass of `en_core_web_sm` without `ner`, which is BookNLP's first step; starting
Python and loading its model are not counted. *Command* is the whole process, and *API* is the
matching call in Python once its model is loaded. quoth's times are medians of {repeats} runs, made
straight after spaCy's pass over that file. A ratio is spaCy's time over quoth's.

| File | Words | spaCy | Feature | Command | Ratio | API | Ratio | Peak memory |
| --- | --- | --- | --- | --- | --- | --- | --- | --- |
{rows}

{whole}

*Embedding* is one call of the shipped voice on all of a novel's dialogue, by speaker.

| File | `quoth text` | Embedding |
| --- | --- | --- |
{parts}

The other [attributors](../docs/attributors.md), each timed once, on the books that they can read.
*Second pass* is `dialogue` followed by the shipped voice.

| File | Attributor | Command | Ratio | API | Ratio | Peak memory |
| --- | --- | --- | --- | --- | --- | --- |
{others}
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


def in_python(script: str, *arguments: str | Path) -> float:
    runs = repeat(sys.executable, "-c", script, *arguments)
    return statistics.median(float(one.output) for one in runs)


def spacy_seconds(python: str, *files: Path) -> float:
    return sum(float(run(python, "-c", SPACY, file).output) for file in files)


def measure(file: Path, features: list[str], spacy: float) -> Iterator[str]:
    for feature in features:
        options, function, small = FEATURES[feature]
        commands = repeat(QUOTH, feature, *options, file)
        command = statistics.median(one.seconds for one in commands)
        api = in_python(API, function, small, file)
        cells = [
            f"`{file.name}`",
            f"{words_in(file):,}",
            f"{spacy:.2f} s",
            f"`{feature}`",
            f"{command:.2f} s",
            f"{spacy / command:.1f}",
            f"{api:.2f} s",
            f"{spacy / api:.1f}",
            f"{max(one.megabytes for one in commands):.0f} MB",
        ]
        yield f"| {' | '.join(cells)} |"


def measure_others(book: Path, models: dict[str, str], spacy: float) -> Iterator[str]:
    for name, model in ({"sieve": "", "second pass": ""} | models).items():
        try:
            api = run(sys.executable, "-c", ATTRIBUTOR, name, model, book)
        except SystemExit:
            if name != "words":  # which refuses a book with too few speech tags
                raise
            continue
        cells = ["–", "–"]
        if name != "second pass":
            options = ["--attributor", name, *(["--model", model] if model else [])]
            seconds = run(QUOTH, "attribute", "--format", "jsonl", *options, book).seconds
            cells = [f"{seconds:.2f} s", f"{spacy / seconds:.1f}"]
        seconds = float(api.output)
        cells += [f"{seconds:.2f} s", f"{spacy / seconds:.1f}", f"{api.megabytes:.0f} MB"]
        yield f"| `{book.name}` | {name} | {' | '.join(cells)} |"


def measure_parts(book: Path) -> str:
    text = statistics.median(one.seconds for one in repeat(QUOTH, "text", book))
    return f"| `{book.name}` | {text:.2f} s | {in_python(EMBED, book):.2f} s |"


def measure_start() -> str:
    commands = (
        (sys.executable, "-c", "import onnxruntime"),
        (QUOTH, "attribute", SAMPLE / "story.txt"),
    )
    rounds = [[run(*command).seconds for command in commands] for _ in range(3 * REPEATS)]
    floor, story = map(statistics.median, zip(*rounds, strict=True))
    return (
        f"The one-page story takes {story:.2f} s, which is {story / floor:.1f} times the "
        f'{floor:.2f} s of `python -c "import onnxruntime"`.'
    )


def measure_folder(folder: Path, spacy_python: str) -> str:
    books = sorted(folder.rglob("*.txt"))
    sample = books[:: ceil(len(books) / SAMPLED_NOVELS)]
    spacy = spacy_seconds(spacy_python, *sample[::2])
    with tempfile.TemporaryDirectory() as results:
        seconds = run(QUOTH, "attribute", folder, "--format", "jsonl", "--output", results).seconds
    spacy += spacy_seconds(spacy_python, *sample[1::2])
    rate, spacy_rate = words_in(*books) / seconds, words_in(*sample) / spacy
    return (
        f"A folder of {len(books)} novels takes {seconds:.1f} s, timed once. That is "
        f"{rate:,.0f} words a second, or {rate / spacy_rate:.1f} times spaCy's {spacy_rate:,.0f} "
        f"on {len(sample)} of them, half read just before and half just after."
    )


def words_in(*files: Path) -> int:
    return sum(len(file.read_bytes().split()) for file in files)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("books", nargs="+", type=Path)
    parser.add_argument("--plays", nargs="*", type=Path, default=[], help="in plain text")
    parser.add_argument("--folder", type=Path, help="of novels, to time as one command")
    parser.add_argument("--spacy-python", required=True, help="a Python with en_core_web_sm")
    parser.add_argument("--words", help="word vectors, to time that attributor too")
    parser.add_argument("--mention", help="a trained model, to time that attributor too")
    parser.add_argument("--output", type=Path, help="a file to write the page to as well")
    arguments = parser.parse_args()
    models = {name: model for name in ("words", "mention") if (model := vars(arguments)[name])}
    rows: list[str] = []
    others: list[str] = []
    for book in arguments.books:
        spacy = spacy_seconds(arguments.spacy_python, book)
        rows += measure(book, ["attribute", "voices"], spacy)
        others += measure_others(book, models, spacy)
    for play in arguments.plays:
        rows += measure(play, ["play", "voices"], spacy_seconds(arguments.spacy_python, play))
    whole = [measure_start()]
    if arguments.folder:
        whole.append(measure_folder(arguments.folder, arguments.spacy_python))
    page = PAGE.format(
        cores=os.cpu_count(),
        machine=platform.machine(),
        python=platform.python_version(),
        repeats=REPEATS,
        whole="\n\n".join(whole),
        rows="\n".join(rows),
        others="\n".join(others),
        parts="\n".join(map(measure_parts, arguments.books)),
    )
    print(page)
    if arguments.output:
        arguments.output.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
