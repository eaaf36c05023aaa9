"""Find speech that a dash opens and nothing closes: `—It is late, said Anne. Come in.`"""

import re
from collections.abc import Iterator
from functools import cache

from quoth.book.span import Span
from quoth.language.lexicon import SPEECH_VERBS

_DASH = re.compile(r"(?:[—–―]|-{1,2}(?!-))[ \u00a0]?(?=[^\s—–―-])")
_LONGEST_ASIDE = 150


def opens_with_dash(text: str, paragraph: Span) -> bool:
    return bool(_DASH.match(text, *paragraph))


def dashed_speech(text: str, paragraph: Span) -> Iterator[Span]:
    """Yield the speech on each side of the paragraph's first tag."""
    dash = _DASH.match(text, *paragraph)
    if not dash:
        return
    tag = _tag().search(text, dash.end(), paragraph.end)
    yield Span(dash.end(), tag.start() if tag else paragraph.end).stripped(text)
    if tag and tag.end() < paragraph.end:
        yield Span(tag.end(), paragraph.end).stripped(text)


@cache
def _tag() -> re.Pattern[str]:
    verb = "|".join(
        sorted(
            verb for verb in SPEECH_VERBS if verb not in ("say", "thought", "read", "told", "tells")
        )
    )
    name = r"(?:(?:Mrs?|Dr|St)\.?\s+)?[A-Z][\w’'-]*(?:\s+[A-Z][\w’'-]*){0,2}"
    speaker = rf"(?:he|she|{name}|(?:the|his|her|my|an?)(?:\s+[\w’'-]+){{1,3}}?)"
    # A tag runs to the end of its sentence, or to a comma that no participle follows.
    rest = rf"(?:[^,.!?:]|,(?=\s+\w+ing\b)|(?<=Mr)\.|(?<=Mrs)\.){{0,{_LONGEST_ASIDE}}}[,.!?:]*"
    return re.compile(rf"(?<=[,!?…])\s+(?:(?:{verb})\s+{speaker}|{speaker}\s+(?:{verb}))\b{rest}")
