"""Say who speaks each line of a novel.

>>> result = quoth.attribute("emma.txt")
>>> result.quotations[0].speaker
"""

from quoth.attribution import Attribution, Quotation, attribute
from quoth.book import Book
from quoth.cast.characters import Character
from quoth.errors import QuothError

__all__ = ["Attribution", "Book", "Character", "Quotation", "QuothError", "attribute"]
