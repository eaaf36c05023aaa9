"""Tell speech from the titles, nicknames, signs and scare quotes that share its marks."""

import re
from collections.abc import Iterable, Iterator

from quoth.book.span import Span
from quoth.language import lexicon

_WORD = re.compile(r"[^\W_]+")
_CONTEXT = 60  # code points on each side
_LONGEST_PHRASE = 8  # words
_LONGEST_TITLE = 20

_SAYS = (lexicon.SPEECH_VERBS - {"called", "read"}) | {"saying", "crying", "shouting"}
_REPLIES = _SAYS | lexicon.words("answer reply response comment")
_MINOR_WORDS = (
    lexicon.ARTICLES | lexicon.PREPOSITIONS | lexicon.CLITICS | lexicon.words("and or but")
)
_NAMES_A_THING = re.compile(
    r"""\b(?:
        (?:(?:en)?titled|(?:nick)?named|christened|dubbed|styled|headed|marked|labell?ed|inscribed
          |stamped|known\s+as|so-called|(?:was|is|were|are|be|been|an?\s+\w+)\s+called
          |call(?:ed|s)?\s+(?:it|them))
      | (?:the|an?|his|her|its|their|my)\s+(?:\w+\s+)?
        (?:(?:nick)?name|title|word|term|motto|legend|inscription|heading)(?:\s+(?:of|was|is))?[,:]?
      | (?:sign|signpost|notice|label|headline|banner|placard|poster|plaque|caption)s?\s+
        (?:\w+\s+){0,4}(?:read|reads|reading|said|says|saying)[,:]?
    )$""",
    re.VERBOSE | re.IGNORECASE,
)
_GOES_ON = re.compile(r"\)|,?\s+(?!(?:he|she|they|we|\w+ing|was\s+\w+['’]s)\b)[a-z]|['’]s\b")
_LISTED = re.compile(r"[,;\s]*(?:and|or)?\s*")


def spoken(text: str, paragraph: Span, quoted: Iterable[Span]) -> Iterator[Span]:
    """Yield those of a paragraph's quotations that someone says."""
    last_end, was_speech = paragraph.start, None
    for span in quoted:
        before = text[max(last_end, span.start - _CONTEXT) : max(span.start - 1, last_end)]
        after = text[span.end + 1 : min(paragraph.end, span.end + _CONTEXT)]
        inside = text[span.start : span.end].strip(" \n_*")
        is_listed = was_speech is False and _LISTED.fullmatch(before) and not _is_tag(after)
        was_speech = not is_listed and _is_speech(before, inside, after, resumes=bool(was_speech))
        if was_speech:
            yield span.stripped(text)
        elif inside.endswith("."):
            was_speech = None  # a list ends with its sentence
        last_end = span.end + 1


def _is_speech(before: str, inside: str, after: str, resumes: bool) -> bool:
    """`resumes` says that the quotation before this one was speech."""
    if not _WORD.search(inside):
        return any(mark in inside for mark in "?!…") or "..." in inside
    length = len(inside.split(None, _LONGEST_TITLE))
    if length > _LONGEST_TITLE or (inside[-1] in ",!?" and _is_tag(after)):
        return True
    before = before.rstrip(" \n_*")
    if _NAMES_A_THING.search(before) and (length <= _LONGEST_PHRASE or _is_title(inside)):
        return False
    lead_in = _WORD.findall(before.rpartition(". ")[2])
    if before[-1:].isalpha():
        if inside[0].isupper() and lead_in and (lead_in[-1] in _SAYS or lead_in[-1] == "out"):
            return True
        is_cry = inside[0].isupper() and inside[-1] in "!?"
        return (length > _LONGEST_PHRASE or is_cry) and not _is_title(inside)
    if not _SAYS.isdisjoint(lead_in) or not _REPLIES.isdisjoint(_WORD.findall(after)[:5]):
        return True
    if inside[-1].isalnum() and _GOES_ON.match(after):
        return length > _LONGEST_PHRASE and not _is_title(inside)
    if resumes or not before.endswith((",", ":", "(")):
        return True
    if inside[0].islower():
        return length > _LONGEST_PHRASE
    return inside[-1] in "!?" or not _is_title(inside)


def _is_tag(after: str) -> bool:
    return not lexicon.SPEECH_VERBS.isdisjoint(_WORD.findall(after)[:2])


def _is_title(inside: str) -> bool:
    """A title has capitals, and so has a name that someone calls out."""
    words = [word for word in _WORD.findall(inside) if word not in _MINOR_WORDS]
    is_call = len(words) < 3 and inside[-1] in "!?" and "," not in inside
    is_address = bool(words) and words[0].lower() in lexicon.TITLES.keys() | lexicon.FUNCTION_WORDS
    return (
        len(words) > 1
        and all(not word[0].islower() for word in words)
        and not (is_call or (is_address and len(words) < 3) or "," in inside[:-1])
    )
