"""Tell what lies among books without being one. A file that may be a book is tried."""

import re
from contextlib import suppress
from pathlib import Path

from quoth.export import Format
from quoth.export.signatures import is_result

CAST_SUFFIXES = (".cast.yaml", ".cast.yml")
_OWN_SUFFIXES = (
    *CAST_SUFFIXES,
    *(suffix for one in Format if one not in (Format.HTML, Format.TEI) for suffix in one.suffixes),
)
_NOT_A_BOOK = re.compile(
    r"""\. .* | ~\$ .* | .* ~ | \# .* \#                        # hidden, or an editor's
      | (readme|licen[cs]e|copying|changelog) (\. .*)?
      | .* \. ( jpe?g | png | gif | svg | webp | tiff? | bmp | ico | mp[34] | m4[ab] | wav | ogg
              | flac | css | js | [ot]tf | woff2? | opf | ncx | json | ndjson | ya?ml | toml | ini
              | db | tsv | xlsx? | log | bak | py | ipynb | sh | url | lnk )""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)


def is_stray(file: Path) -> bool:
    """Say whether a file in a folder is a cover, a note, data, a device or quoth's own."""
    with suppress(OSError):
        if file.exists() and not file.is_file():
            return True
    return bool(_NOT_A_BOOK.fullmatch(file.name)) or is_quoths(file)


def is_quoths(file: Path) -> bool:
    """Say whether a file is a cast file or a result."""
    return file.name.lower().endswith(_OWN_SUFFIXES) or is_result(file)
