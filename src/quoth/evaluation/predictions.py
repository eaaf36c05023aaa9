"""Run an attributor on an annotated novel, and set its answers beside the gold labels."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from pathlib import Path

import polars as pl

from quoth.attribution import Attribution, Quotation, attribute
from quoth.attributors import Attributor
from quoth.book import Span
from quoth.corpora import pdnc
from quoth.corpora.pdnc import Gold
from quoth.language.parsed_book import ParsedBook

_LEAST_OVERLAP = 0.5


def predict_given_cast(attributor: Attributor, folder: Path) -> pl.DataFrame:
    """Give the attributor the gold spans and cast. Returns one row for each gold span."""
    novel = pdnc.read_novel(folder)
    choices = attributor.attribute(ParsedBook.parse(novel.book, novel.spans), novel.cast)
    gold = pdnc.read_gold(folder)
    return _beside(
        gold,
        folder.name,
        guesses=[choice.speaker.name if choice.speaker else None for choice in choices],
        answerable=[
            any(candidate.name == label.speaker for candidate in choice.candidates)
            for label, choice in zip(gold.labels, choices, strict=True)
        ],
    )


def predict_raw(attributor: Attributor, folder: Path) -> tuple[pl.DataFrame, Attribution]:
    """Give the attributor the text alone.

    Returns one row for each gold span, which is answerable if it was found, and the user's result.
    """
    result = attribute(pdnc.read_book(folder), attributor=attributor)
    gold = pdnc.read_gold(folder)
    found = [_best_overlap(label.span, result.quotations) for label in gold.labels]
    guesses = [quotation.speaker if quotation else None for quotation in found]
    answerable = [quotation is not None for quotation in found]
    return _beside(gold, folder.name, guesses, answerable), result


def _best_overlap(span: Span, quotations: Sequence[Quotation]) -> Quotation | None:
    def overlap(quotation: Quotation) -> float:
        shared = min(span.end, quotation.end) - max(span.start, quotation.start)
        return shared / (max(span.end, quotation.end) - min(span.start, quotation.start))

    first = bisect_right(quotations, span.start, key=lambda quotation: quotation.end)
    last = bisect_left(quotations, span.end, key=lambda quotation: quotation.start)
    best = max(quotations[first:last], key=overlap, default=None)
    return best if best and overlap(best) >= _LEAST_OVERLAP else None


def _beside(
    gold: Gold, novel: str, guesses: Sequence[str | None], answerable: Sequence[bool]
) -> pl.DataFrame:
    """`guess` is the attributor's name for the speaker, and `named` is whose alias that is."""
    return pl.DataFrame(
        {
            "novel": novel,
            "start": [label.span.start for label in gold.labels],
            "end": [label.span.end for label in gold.labels],
            "quote_type": [label.quote_type for label in gold.labels],
            "speaker": [label.speaker for label in gold.labels],
            "written_speaker": [label.written_speaker for label in gold.labels],
            "guess": guesses,
            "named": [gold.main_names.get(pdnc.name_key(guess or "")) for guess in guesses],
            "answerable": answerable,
        },
        schema_overrides={"guess": pl.String, "named": pl.String},
    )
