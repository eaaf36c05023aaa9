"""The quotations of PDNC on which Michel et al. (2024) test voices."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from pathlib import Path

from quoth.corpora.pdnc import FILES, name_key, read_gold, read_rows, read_spans
from quoth.voices.chapters import Said

_NO_CHARACTER = ("Unknowable", "Narrator")


def read_quotations(folder: Path, chapter_starts: Sequence[int]) -> Iterator[Said]:
    """Yield each quotation that lies within one chapter, unless its speaker is a minor one."""
    main_names = read_gold(folder).main_names
    cast = read_rows(folder / FILES[2])
    minor = {row["Main Name"] for row in cast if row["Category"] == "minor"}
    for row in read_rows(folder / FILES[1]):
        speaker, spans = main_names[name_key(row["speaker"])], read_spans(row)
        first, last = (bisect_right(chapter_starts, end) for end in (spans[0].start, spans[-1].end))
        if first == last > 0 and speaker not in minor and row["speaker"] not in _NO_CHARACTER:
            text = " ".join(row["quoteText"].split())
            yield Said(first, speaker, row["quoteType"] == "Explicit", text)
