"""Counts over a result that several formats show."""

from collections import Counter

from quoth.results import Attribution


def count_words(speech: str) -> int:
    return len(speech.split())


def words_spoken(result: Attribution) -> Counter[str]:
    """Count each speaker's words. Speech with no speaker is left out."""
    words: Counter[str] = Counter()
    for quotation in result.quotations:
        if quotation.speaker is not None:
            words[quotation.speaker] += count_words(quotation.text)
    return words


def exchanges(result: Attribution) -> Counter[tuple[str, str]]:
    """Count the spans, not the turns, that each speaker addresses to each listener."""
    return Counter(
        (quotation.speaker, quotation.addressee)
        for quotation in result.quotations
        if quotation.speaker is not None and quotation.addressee is not None
    )
