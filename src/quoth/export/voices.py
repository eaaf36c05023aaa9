"""Output formats for comparisons of voices."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING

from rich.cells import cell_len

from quoth.export.jsonl import lines
from quoth.export.table import padded, printable

if TYPE_CHECKING:  # every command imports this module
    from quoth.comparison import Comparison

_KEY = "Distinct: how often a character sounds more like themself than another. 50% is chance.\n"


class VoicesFormat(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"


def render(comparisons: Sequence[Comparison], output_format: VoicesFormat) -> Iterator[str]:
    if output_format is VoicesFormat.JSONL:
        yield from lines(record for one in comparisons for record in one.records())
        return
    for comparison in comparisons:
        names = (printable(one.character) for one in comparison.characters)
        width = max(map(cell_len, ["Sounds like", *names]))
        yield printable(comparison.work) + "\n"
        yield f"{'Character':{width}}  Lines  Distinct  {'Sounds like':{width}}  Telling words\n"
        for one in comparison.characters:
            yield (
                f"{padded(printable(one.character), width)}  {one.utterances:5}  "
                f"{one.distinctness:7.0f}%  {padded(printable(one.sounds_like), width)}  "
                f"{', '.join(one.telling_words)}"
            ).rstrip() + "\n"
        yield "\n"
    yield _KEY
