"""A book with its speech marked: what the cast and the attributors read."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from quoth.book import Book, Span
from quoth.book.tales import running_on
from quoth.language.capitals import mark_names
from quoth.language.second_person import in_the_first_person
from quoth.language.tags import Tag, find_tags, find_vocatives
from quoth.language.tokens import Tokens, tokenize


def tokens_with_names(book: Book, spans: Sequence[Span]) -> Tokens:
    plain = in_the_first_person(tokenize(book, spans))
    return plain.with_shapes(mark_names(plain))


@dataclass(frozen=True)
class ParsedBook:
    book: Book
    spans: Sequence[Span]
    tokens: Tokens
    tags: Sequence[Tag]
    vocatives: Sequence[tuple[int, int]]

    @classmethod
    def parse(cls, book: Book, spans: Sequence[Span]) -> Self:
        """Parse a book whose speech is at `spans`, which are in order and apart."""
        return cls.of(book, spans, tokens_with_names(book, spans))

    @classmethod
    def of(cls, book: Book, spans: Sequence[Span], tokens: Tokens) -> Self:
        return cls(book, spans, tokens, find_tags(tokens), find_vocatives(tokens))

    @cached_property
    def runs_on(self) -> list[bool]:
        """For each span but the last, whether the marks show that its speech goes on."""
        return running_on(self.book.text, self.spans)
