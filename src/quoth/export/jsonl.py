"""JSON lines: one object for each span of speech."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping

from quoth.results import Attribution

# JSON allows these raw, but many readers take them for the end of a line.
_LINE_SEPARATOR = re.compile("[\x85\u2028\u2029]")


def render(result: Attribution) -> Iterator[str]:
    return lines(result.records())


def lines(records: Iterable[Mapping[str, object]]) -> Iterator[str]:
    encoder = json.JSONEncoder(ensure_ascii=False)
    for record in records:
        yield _LINE_SEPARATOR.sub(_escaped, encoder.encode(record)) + "\n"


def _escaped(separator: re.Match[str]) -> str:
    return f"\\u{ord(separator[0]):04x}"
