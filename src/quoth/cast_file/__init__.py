"""The file in which people correct a cast, name the narrator and pin the speakers of lines."""

from quoth.cast_file.contents import CastFile
from quoth.cast_file.entries import Narrator, Pin
from quoth.cast_file.lines import Anchor, anchors

__all__ = ["Anchor", "CastFile", "Narrator", "Pin", "anchors"]
