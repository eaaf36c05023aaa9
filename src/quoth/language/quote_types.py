"""How plainly a book says who is speaking."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from quoth.language.parsed_book import ParsedBook

QuoteType = Literal["explicit", "anaphoric", "implicit"]


def find_quote_types(parsed: ParsedBook, speakers: Sequence[object]) -> list[QuoteType]:
    """Type each span by its tag: one with a name, one without, or none.

    The spans of one speaker's turn in a paragraph share their plainest tag.
    """
    tokens = parsed.tokens
    named = {tag.span: tokens.shapes[tag.end - 1] in "NT" for tag in parsed.tags}
    turns = list(zip(tokens.span_paragraphs, speakers, strict=True))
    types: list[QuoteType] = []
    for _, spans in groupby(range(len(turns)), key=turns.__getitem__):
        tags = [named.get(span) for span in spans]
        shared: QuoteType = (
            "explicit" if True in tags else "anaphoric" if False in tags else "implicit"
        )
        types += [shared] * len(tags)
    return types
