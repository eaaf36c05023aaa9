"""A file of plain text or TEI becomes a list of `Play`s."""

import os
import re
from pathlib import Path

from quoth.book.plain_text import decode, read_bytes
from quoth.plays.play import Direction, NotAPlayError, Passage, Play, Scene, Speech

__all__ = ["Direction", "NotAPlayError", "Passage", "Play", "Scene", "Speech", "read_plays"]

_TEI_OPENING = re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:\?xml|TEI|teiCorpus)")


def read_plays(path: str | os.PathLike[str]) -> list[Play]:
    """Return the plays in a plain text or TEI file. A collection holds several.

    Raises `QuothError` if the file cannot be read or holds no play.
    """
    return plays_in(read_bytes(Path(path)), Path(path))


def plays_in(data: bytes, path: Path) -> list[Play]:
    if is_tei(path, data):
        from quoth.plays.tei.reading import read_tei

        return read_tei(data, str(path))
    from quoth.plays.text import parse_plays

    return parse_plays(decode(data, path), str(path))


def is_tei(path: Path, data: bytes) -> bool:
    return path.suffix.lower() in (".xml", ".tei") or bool(_TEI_OPENING.match(data))
