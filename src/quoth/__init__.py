"""Say who speaks each line of a novel.

>>> result = quoth.attribute("emma.txt")
>>> result.quotations[0].speaker
"""

from quoth.attribution import Attribution, Quotation, attribute
from quoth.attributors.loading import load_attributor
from quoth.book import Book
from quoth.cast.characters import Character
from quoth.comparison import Comparison, compare_voices
from quoth.errors import QuothError
from quoth.plays import Play, read_plays

__all__ = [
    "Attribution",
    "Book",
    "Character",
    "Comparison",
    "Play",
    "Quotation",
    "QuothError",
    "attribute",
    "compare_voices",
    "load_attributor",
    "read_plays",
]
