"""Measure how a few paragraphs read alone agree with the same lines in their whole novel."""

import random
import sys
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import quoth
from quoth.evaluation.markdown import table

_PASSAGES = 100  # from each novel, at most
_PARAGRAPHS = 3, 7
_LONGEST = 1300  # letters
_SURE = 0.85
_VERDICTS = _SAME, _NONE, _OTHER = "Same speaker", "No speaker", "Another speaker"
_PAGE = """\
# Short passages

`python -m benchmarks.passages BOOK... reports/passages.md` wrote this page, from {titles}.

Each of {passages} random passages has {shortest} to {longest} paragraphs and two speakers or more.
It is read alone, and compared with quoth's own reading of the whole novel, which was at least
{sure:.0%} sure of each line. So this measures agreement, and not accuracy. Two speakers are the
same if they share a name or both narrate. "The girl" for someone whom only the novel names counts
as another speaker.

{table}
"""


def passages(novel: quoth.Attribution) -> Iterator[tuple[int, int, Sequence[quoth.Quotation]]]:
    """Yield where each passage starts and ends, and its lines."""
    chance, paragraphs = random.Random(0), novel.book.paragraphs
    starts = [quotation.start for quotation in novel.quotations]
    for first in chance.sample(range(len(paragraphs)), len(paragraphs)):
        chosen = paragraphs[first : first + chance.randint(*_PARAGRAPHS)]
        start, end = chosen[0].start, chosen[-1].end
        lines = novel.quotations[bisect_left(starts, start) : bisect_left(starts, end)]
        is_talk = len({line.speaker for line in lines}) > 1
        if is_talk and end - start <= _LONGEST and all(one.confidence >= _SURE for one in lines):
            yield start, end, lines


def _names(result: quoth.Attribution) -> dict[str | None, set[str]]:
    return {
        one.name: {*map(str.lower, one.names), *["narrator"] * one.narrates} for one in result.cast
    }


def main(books: Sequence[Path], output: Path) -> None:
    verdicts: defaultdict[int, Counter[str]] = defaultdict(Counter)  # by the size of the cast
    titles, count = [], 0
    for novel in map(quoth.attribute, books):
        titles.append(f"*{novel.book.title}*")
        in_novel = _names(novel)
        for start, end, lines in islice(passages(novel), _PASSAGES):
            count += 1
            alone = quoth.attribute(quoth.Book.from_text(novel.book.text[start:end]))
            speakers = {one.start + start: one.speaker for one in alone.quotations}
            in_passage = _names(alone)
            for line in lines:
                names = in_passage.get(speakers.get(line.start), set())
                verdict = _SAME if names & in_novel[line.speaker] else _OTHER if names else _NONE
                verdicts[min(len(alone.cast), 3)][verdict] += 1
    groups = {("0", "1", "2", "3 or more")[size]: verdicts[size] for size in sorted(verdicts)}
    groups["All"] = sum(verdicts.values(), Counter())
    rows = (
        [name, f"{found.total():,}", *(f"{found[one] / found.total():.1%}" for one in _VERDICTS)]
        for name, found in groups.items()
    )
    page = _PAGE.format(
        titles=", ".join(titles),
        passages=count,
        shortest=_PARAGRAPHS[0],
        longest=_PARAGRAPHS[1],
        sure=_SURE,
        table=table(["People found in the passage", "Lines", *_VERDICTS], rows),
    )
    output.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    *books, output = map(Path, sys.argv[1:])
    main(books, output)
