"""Output formats for plays."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from quoth.plays import Play


class PlayFormat(StrEnum):
    JSONL = "jsonl"
    TEI = "tei"

    def render(self, plays: Sequence[Play]) -> Iterable[str]:
        if self is PlayFormat.TEI:
            from quoth.plays.tei.writing import write_tei

            return [write_tei(plays)]
        from quoth.export.jsonl import lines

        return lines(record for play in plays for record in play.records())
