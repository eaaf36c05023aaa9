"""Read the zip file that an EPUB or a DOCX is, within the size limit."""

import zlib
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from lxml import etree
from lxml.etree import _Element as Element

from quoth.book.plain_text import MAX_MEGABYTES
from quoth.errors import QuothError
from quoth.readers.formats import password_error

_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)
_ENCRYPTED = 0b1  # in a member's flags


class Archive:
    """The members of a zip file. All that is read from it counts towards one size limit."""

    def __init__(self, data: bytes, path: Path) -> None:
        self.path = path
        self._unzipped = 0
        try:
            self._zip = ZipFile(BytesIO(data))
        except _DAMAGE as error:
            raise self.broken("it is cut short, or is no EPUB or DOCX") from error
        self.names = self._zip.namelist()
        self._members = {member.filename: member for member in self._zip.infolist()}

    def __contains__(self, name: str) -> bool:
        return self._find(name) is not None

    def read(self, names: Iterable[str]) -> list[bytes]:
        """Unzip members, once their sizes are known to be within the limit."""
        members = []
        for name in names:
            if not (member := self._find(name)):
                raise self.broken(f"its part {name!r} is missing")
            members.append(member)
        self._unzipped += sum(member.file_size for member in members)
        if self._unzipped > MAX_MEGABYTES * 10**6:
            raise QuothError(
                f"{self.path} holds over {MAX_MEGABYTES} MB of text once unzipped. "
                "Split it into smaller books."
            )
        return list(map(self._unzip, members))

    def xml(self, name: str) -> Element:
        """Return what can be parsed of a member, which may be nothing. No entity is expanded."""
        parser = etree.XMLParser(recover=True, resolve_entities=False, no_network=True)
        (data,) = self.read([name]) if name in self else (b"",)
        root: Element | None = etree.fromstring(data, parser) if data.strip() else None
        return etree.Element("nothing") if root is None else root

    def broken(self, cause: str) -> QuothError:
        return QuothError(f"{self.path} is broken: {cause}. Download or save the book again.")

    def _find(self, name: str) -> ZipInfo | None:
        # Many zip programs write names in UTF-8 without saying so.
        return self._members.get(name) or self._members.get(name.encode().decode("cp437"))

    def _unzip(self, member: ZipInfo) -> bytes:
        if member.flag_bits & _ENCRYPTED:
            raise password_error(self.path)
        # The formats allow no other methods, and `zipfile` cannot limit what those put out.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise self.broken(f"its part {member.filename!r} is compressed in an unusual way")
        try:
            with self._zip.open(member) as file:
                # A member that is larger than it says stops here, and fails its checksum.
                return file.read(member.file_size + 1)
        except _DAMAGE as error:
            raise self.broken(f"its part {member.filename!r} is damaged") from error
