"""The surest sign of a speaker: a quotation, a verb and a mention, side by side."""

from collections.abc import Iterator, Sequence

from quoth.cast.mentions import Mention
from quoth.language.tokens import Tokens

_VERBS = ("V", "v")
_PUNCTUATION = (",", ":", ";", "-")


def is_subject(shapes: str, mention: Mention) -> bool:
    """Say whether a mention is a name or pronoun that could have spoken: no `him` or `Anne's`."""
    return shapes[mention.end - 1] in "NTPI" and not shapes.startswith("s", mention.end)


def find_trigrams(tokens: Tokens, mentions: Sequence[Mention]) -> dict[int, Mention]:
    """Return the mention of each span that is in a trigram, by the span's number.

    The orders are quote-verb-mention, quote-mention-verb, mention-verb-quote and
    verb-mention-quote. The mention is a name or a subject pronoun, and any past verb counts.
    """
    shapes = tokens.shapes + "||"
    subjects = [mention for mention in mentions if is_subject(shapes, mention)]
    by_start, by_end = {one.start: one for one in subjects}, {one.end: one for one in subjects}

    def matches(opening: int, close: int) -> Iterator[Mention | None]:
        if shapes[close + 1] in _VERBS:
            yield by_start.get(close + 2)
        if (mention := by_start.get(close + 1)) and shapes[mention.end] in _VERBS:
            yield mention
        end = opening - (shapes[opening - 1] in _PUNCTUATION)
        if shapes[end - 1] in _VERBS:
            yield by_end.get(end - 1)
        if (mention := by_end.get(end)) and shapes[mention.start - 1] in _VERBS:
            yield mention

    found = (
        next(filter(None, each), None)
        for each in map(matches, tokens.opens, tokens.closes, strict=True)
    )
    return {span: mention for span, mention in enumerate(found) if mention}
