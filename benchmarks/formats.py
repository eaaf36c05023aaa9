"""Measure how far a novel agrees with itself across formats, ways of saving and quotation marks."""

import platform
import sys
import textwrap
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from html import escape
from io import BytesIO
from pathlib import Path

import docx

import quoth
from quoth.book import find_quotations
from quoth.corpora.restyling import DASHES, MARKS, restyle
from quoth.evaluation.markdown import table

_NOVEL = "pg768"  # Gutenberg has it in three formats
_RESTYLED = ("pg768.html", "pg64317.txt", "pg1260.txt")
_PAGE = """\
# One novel in many formats

`python -m benchmarks.formats NOVELS reports/formats.md` writes this page, here on {machine}.
The novel is *{title}*. Spans are aligned by their letters and digits. *Spans* is the
share that both files have, out of those of the file with more. *Speakers* is the share, out of the
same, that also have one speaker in both. *Seconds* is the time to read the file into a `Book`.

## Project Gutenberg's files, against its text

The text is ASCII, with straight marks, `--` for a dash and `_` around italics.

{published}

## The HTML's paragraphs saved in other ways, against the HTML

{rewritten}

## Novels printed in other styles, against the original

Each cell is *Spans* / *Speakers*. The last four styles hold less than the original. Dashes do not
show where speech ends; [the dashes report](dashes.md) scores them against gold spans. Text that is
wrapped with neither blank lines nor indents does not show where every paragraph ends.

{restyled}
"""


def main(novels: Path, output: Path) -> None:
    files = {
        name: (novels / name).read_bytes()
        for name in (f"{_NOVEL}.{suffix}" for suffix in ("txt", "html", "epub"))
    }
    text, page = (quoth.attribute(novels / f"{_NOVEL}.{suffix}") for suffix in ("txt", "html"))
    report = _PAGE.format(
        machine=platform.machine(),
        title=text.book.title,
        published=_compare(text, files),
        rewritten=_compare(page, dict(ways_of_saving(page.book))),
        restyled=_compare_styles([quoth.attribute(novels / name) for name in _RESTYLED]),
    )
    output.write_text(report, encoding="utf-8")


def ways_of_saving(book: quoth.Book) -> Iterator[tuple[str, bytes]]:
    paragraphs = _paragraphs(book)
    parted, wrapped = "\n\n".join(paragraphs), "\n\n".join(_wrap(paragraphs))
    yield "unwrapped.txt", parted.encode()
    yield "hard-wrapped.txt", wrapped.encode()
    yield "one-paragraph-a-line.txt", "\n".join(paragraphs).encode()
    yield "indented-lines.txt", "\n".join(f"\t{one}" for one in paragraphs).encode()
    yield "indented-wrapped.txt", "\n".join(_wrap(paragraphs, indent="    ")).encode()
    yield "double-spaced.txt", wrapped.replace("\n", "\n\n").encode()
    yield "crlf.txt", wrapped.replace("\n", "\r\n").encode()
    yield "utf-16.txt", wrapped.encode("utf-16")
    yield "windows-1252.txt", wrapped.encode("cp1252")
    yield "preformatted.html", f"<pre>{escape(wrapped)}</pre>".encode()
    yield "line-breaks.html", "<br>".join(map(escape, paragraphs)).encode()
    starts = {chapter.start for chapter in book.chapters}
    parts = [
        (span.start in starts, one) for span, one in zip(book.paragraphs, paragraphs, strict=True)
    ]
    marked = [f"## {one}" if is_heading else one for is_heading, one in parts]
    yield "markdown.md", "\n\n".join(_wrap(marked)).encode()
    yield "one-paragraph-a-line.md", "\n".join(marked).encode()
    document = docx.Document()
    for is_heading, paragraph in parts:
        document.add_paragraph(paragraph, "Heading 1" if is_heading else None)
    document.save(file := BytesIO())
    yield "word.docx", file.getvalue()


def _paragraphs(book: quoth.Book) -> list[str]:
    return [" ".join(book.text[start:end].split()) for start, end in book.paragraphs]


def _wrap(paragraphs: Sequence[str], indent: str = "") -> list[str]:
    wrapper = textwrap.TextWrapper(72, initial_indent=indent, break_on_hyphens=False)
    return list(map(wrapper.fill, paragraphs))


def _compare(reference: quoth.Attribution, files: Mapping[str, bytes]) -> str:
    rows = []
    for name, data in files.items():
        started = time.perf_counter()
        book = quoth.Book.from_bytes(data, Path(name))
        seconds = time.perf_counter() - started
        shares = (f"{share:.1%}" for share in _agreement(reference, quoth.attribute(book)))
        counts = map(str, (len(book.chapters), len(book.paragraphs)))
        rows.append([f"`{name}`", *counts, *shares, f"{seconds:.2f}"])
    return table(["File", "Chapters", "Paragraphs", "Spans", "Speakers", "Seconds"], rows)


def _printings(book: quoth.Book) -> Iterator[tuple[str, quoth.Book]]:
    spans = find_quotations(book)
    for name, style in (MARKS | DASHES).items():
        yield name, restyle(book, spans, style)[0]
    yield "no mark between paragraphs", quoth.Book.from_text("\n".join(_wrap(_paragraphs(book))))


def _compare_styles(references: Sequence[quoth.Attribution]) -> str:
    cells = defaultdict(list)
    for reference in references:
        for name, book in _printings(reference.book):
            shares = _agreement(reference, quoth.attribute(book))
            cells[name].append(" / ".join(f"{share:.1%}" for share in shares))
    titles = (f"*{reference.book.title}*" for reference in references)
    return table(["Style", *titles], ([name, *row] for name, row in cells.items()))


def _agreement(first: quoth.Attribution, second: quoth.Attribution) -> tuple[float, float]:
    """Return the shares of spans that match, and that match with the same speaker."""
    ours, theirs = first.quotations, second.quotations
    texts = [[_letters(one.text) for one in side] for side in (ours, theirs)]
    same_speaker = [
        _letters(ours[here + step].speaker) == _letters(theirs[there + step].speaker)
        for here, there, size in SequenceMatcher(
            None, texts[0], texts[1], False
        ).get_matching_blocks()
        for step in range(size)
    ]
    spans = max(len(ours), len(theirs))
    return len(same_speaker) / spans, sum(same_speaker) / spans


def _letters(text: str | None) -> str:
    return "".join(filter(str.isalnum, text or "")).casefold()


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
