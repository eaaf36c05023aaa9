"""Many books at once: finding them, sharing them among workers, and keeping their results."""

from quoth.shelf.batch import attribute_books
from quoth.shelf.listing import find_books
from quoth.shelf.run import Outcome

__all__ = ["Outcome", "attribute_books", "find_books"]
