"""Time each input, output and option against the plainest run of the same book, in one run."""

import os
import platform
import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import quoth
from benchmarks.formats import ways_of_saving
from benchmarks.speed import QUOTH, REPEATS, SAMPLE, in_python, repeat, run
from quoth.book import find_quotations
from quoth.corpora.restyling import DASHES, restyle
from quoth.evaluation.markdown import table

_API = """
import sys, time, quoth
sample, book, name, *cast = sys.argv[1:]
def work(book, cast=None):
    result = quoth.attribute(book, cast=cast)
    return quoth.CastFile.of(result).to_yaml() if name == "cast" else result.render(name)
work(sample)
start = time.perf_counter()
work(book, *cast)
print(time.perf_counter() - start)
"""
_PAGE = """\
# Speed of each feature

`python -m benchmarks.features BOOK... FOLDER reports/features.md` wrote this page in one run, on
{cores} cores ({machine}). *Command* is the whole process, and *API* is the call in Python once its
libraries are loaded. Times are medians of {repeats} runs. A ratio is to the book's first row, text
in and `jsonl` out, which [the main benchmark](speed.md) sets against spaCy.

{books}

A folder of {count} novels, written as a Parquet file for each, timed once:

{folder}
"""


def jobs(path: Path, scratch: Path) -> Iterator[tuple[str, Path, str, list[Path]]]:
    """Yield a feature's name, its book, its output format or `cast`, and any cast file."""
    others = [one for one in quoth.Format if one not in ("jsonl", "table")]
    for name in ("jsonl", *others, "cast"):
        yield f"`{name}`", path, name, []
    result = quoth.attribute(path)
    quoth.CastFile.of(result).save(cast := scratch / f"{path.stem}.yaml")
    yield "`--cast`", path, "jsonl", [cast]
    dashed, _ = restyle(result.book, find_quotations(result.book), DASHES["dash"])
    (file := scratch / "dashed.txt").write_text(dashed.text, encoding="utf-8")
    yield "With dashes", file, "jsonl", []
    wanted = {"line-breaks.html": "HTML", "markdown.md": "Markdown", "word.docx": "DOCX"}
    for name, data in ways_of_saving(result.book):
        if name in wanted:
            (file := scratch / name).write_bytes(data)
            yield f"From {wanted[name]}", file, "jsonl", []
    if (epub := path.with_suffix(".epub")).exists():
        yield "From EPUB", epub, "jsonl", []


def measure(path: Path, scratch: Path) -> Iterator[list[str]]:
    plain: tuple[float, float] | None = None
    for feature, book, name, cast in jobs(path, scratch):
        options = ["cast"] if name == "cast" else ["attribute", "--format", name]
        runs = repeat(QUOTH, *options, *(f"--cast={file}" for file in cast), book)
        command = statistics.median(one.seconds for one in runs)
        api = in_python(_API, SAMPLE / "story.txt", book, name, *cast)
        plain = plain or (command, api)
        cells = (
            f"{command:.2f} s",
            f"{command / plain[0]:.1f}",
            f"{api:.2f} s",
            f"{api / plain[1]:.1f}",
        )
        yield [f"`{path.name}`", feature, *cells]


def measure_folder(folder: Path, scratch: Path) -> Iterator[list[str]]:
    def seconds(*options: str | Path) -> float:
        return run(QUOTH, "attribute", folder, "--format", "parquet", "--output", *options).seconds

    times = {
        "One worker": seconds(scratch / "one", "--workers=1"),
        "A worker for each core": seconds(scratch / "all"),
        "Again, with nothing to do": seconds(scratch / "all"),
    }
    return (
        [name, f"{one:.1f} s", f"{one / times['One worker']:.2f}"] for name, one in times.items()
    )


def main(*paths: Path) -> None:
    *books, folder, output = paths
    with tempfile.TemporaryDirectory() as scratch:
        rows = [row for book in books for row in measure(book, Path(scratch))]
        page = _PAGE.format(
            cores=os.cpu_count(),
            machine=platform.machine(),
            repeats=REPEATS,
            books=table(["Book", "Feature", "Command", "Ratio", "API", "Ratio"], rows),
            count=len(quoth.find_books([folder])),
            folder=table(["Run", "Time", "Ratio"], measure_folder(folder, Path(scratch))),
        )
    output.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
