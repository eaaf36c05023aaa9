"""A file becomes a `Book`, and a `Book` gives its quotation spans."""

from quoth.book.book import Book
from quoth.book.quotations import find_quotations
from quoth.book.span import Span

__all__ = ["Book", "Span", "find_quotations"]
