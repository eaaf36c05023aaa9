"""JSON lines: one object for each span of speech."""

import json
from collections.abc import Iterable, Iterator, Mapping

from quoth.attribution import Attribution

# JSON allows these raw, but many readers take them for the end of a line.
_LINE_SEPARATORS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


def render(result: Attribution) -> Iterator[str]:
    return lines(result.records())


def lines(records: Iterable[Mapping[str, object]]) -> Iterator[str]:
    encoder = json.JSONEncoder(ensure_ascii=False)
    for record in records:
        yield encoder.encode(record).translate(_LINE_SEPARATORS) + "\n"
