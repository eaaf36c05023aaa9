"""Say who speaks each line of a novel.

>>> result = quoth.attribute("emma.txt")
>>> result.quotations[0].speaker
"""

from quoth.attribution import Attribution, Quotation, attribute
from quoth.attributors.loading import load_attributor
from quoth.book import Book
from quoth.cast.characters import Character
from quoth.cast_file import CastFile, Narrator, Pin
from quoth.comparison import Comparison, compare_voices
from quoth.errors import QuothError
from quoth.export import Format
from quoth.plays import Play, read_plays
from quoth.shelf import Outcome, attribute_books, find_books

__all__ = [
    "Attribution",
    "Book",
    "CastFile",
    "Character",
    "Comparison",
    "Format",
    "Narrator",
    "Outcome",
    "Pin",
    "Play",
    "Quotation",
    "QuothError",
    "attribute",
    "attribute_books",
    "compare_voices",
    "find_books",
    "load_attributor",
    "read_plays",
]
