"""Dialogue from unlabelled novels, wherever a tag such as `said Anne` names the speaker."""

import re
from collections.abc import Iterator
from itertools import groupby

from quoth.book import Book, find_quotations
from quoth.language.parsed_book import ParsedBook
from quoth.language.shapes import NAME
from quoth.voices.chapters import Said


def tagged_quotations(book: Book) -> Iterator[Said]:
    """Yield the speech of each paragraph whose tags give one name. No model is used."""
    parsed = ParsedBook.parse(book, find_quotations(book))
    tokens = parsed.tokens
    names = {
        tag.span: tokens.spelling(tag.start, tag.end)
        for tag in parsed.tags
        if re.fullmatch(NAME, tokens.shapes[tag.start : tag.end])
    }
    paragraphs = tokens.span_paragraphs
    for _, numbers in groupby(range(len(paragraphs)), key=paragraphs.__getitem__):
        spans = {number: parsed.spans[number] for number in numbers}
        if len(speakers := {names[number] for number in spans if number in names}) == 1:
            text = " ".join(book.text[start:end] for start, end in spans.values())
            chapter = book.chapter_at(min(spans.values()).start)
            yield Said(chapter, " ".join(speakers.pop().split()), True, " ".join(text.split()))
