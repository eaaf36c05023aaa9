from .attribution import attribute
from .attributors.loading import load_attributor
from .book import Book
from .cast.characters import Character
from .cast_file import CastFile, Narrator, Pin
from .comparison import Comparison, compare_voices
from .errors import QuothError
from .export import Format
from .plays import Play, read_plays
from .results import Attribution, Quotation
from .shelf import Outcome, attribute_books, find_books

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
