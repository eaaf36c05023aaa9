"""Find the speech tag of each span, as in `said Anne` or `he went on`, and who is addressed."""

import re
from typing import NamedTuple

from quoth.language.shapes import NAME, SPAN_END
from quoth.language.tokens import Tokens

# All patterns match shapes: see `shapes.py` for the letters.
_RELATIVE = rf"[DH](?:{NAME}|[wva]?n)s[wva]?n(?!s)"  # the landlord's wife
_DESCRIPTION = rf"(?:{_RELATIVE}|(?:[DH]|{NAME}s)(?:[wvaNn,]{{0,3}}n(?!s)|[wva]?[wf](?![ws])))"
_PERSON = rf"(?:(?:[DH][wvan]{{0,3}}|[wn]{{0,2}}){NAME}(?![sTNn]|pN)|{_DESCRIPTION})"
_INVERTED = re.compile(rf">[,(-]?a?x?(?:V|v(?!H)|w(?=[TN]))(?:r(?=[TND])|a)?([PI]|{_PERSON})")
_STRAIGHT = re.compile(rf">[,(-]?([PI]|{_PERSON})(?:,[^,.!<|]{{1,8}},)?[ax]{{0,3}}([Vvw])")
_LEAD_IN = re.compile(
    rf"(?<![rwvVDHTNs])([PI]|(?:[DH][wvan]{{0,3}}|w?){NAME}|{_DESCRIPTION})"
    r"(?:,[^,]{1,8},)?[ax]{0,3}([Vv])"
)
_INVERTED_LEAD_IN = re.compile(rf"a?V([PI]|{_PERSON})")  # Then said Anne,
_LABEL = re.compile(rf"(?<=\|)({NAME}):<")  # Anne: "Go."
_CLAUSE = re.compile(r"[^.!<>|]*[,:V-]\|?$")
_VOCATIVE = re.compile(
    r"[,;<.!-]"  # a pattern that starts with a set is found far sooner
    rf"(?:(?<=[,;-])H?[wn]{{0,2}}?({NAME}|n)(?=[,.!;:>-])"
    rf"|(?<=[<.!])f?H?[wn]{{0,2}}?({NAME}|n)(?=[,!]))"
)
_JOINS_TAGS = ("and", "but", "while")
_LONGEST_LEAD_IN = 40


class Tag(NamedTuple):
    """The subject of a span's speech tag, as a range of tokens."""

    span: int
    start: int
    end: int


def find_tags(tokens: Tokens) -> list[Tag]:
    """Return the tags in order of their spans. A span has one at most."""
    subjects = (
        _subject_after(tokens, end) or _subject_before(tokens, start)
        for start, end in zip(tokens.opens, tokens.closes, strict=True)
    )
    return [Tag(span, *subject) for span, subject in enumerate(subjects) if subject]


def find_vocatives(tokens: Tokens) -> list[tuple[int, int]]:
    """Return the token range of each name or noun that speech sets off as an address."""
    return [
        match.span(1 if match[1] else 2)
        for match in _VOCATIVE.finditer(tokens.shapes)
        if tokens.in_speech[match.start() + 1]
    ]


def _subject_after(tokens: Tokens, close: int) -> tuple[int, int] | None:
    shapes = tokens.shapes
    runs_on = tokens.spelling(close + 1, close + 2).islower()
    if runs_on and (match := _INVERTED.match(shapes, close)):
        return match.span(1)
    if match := _STRAIGHT.match(shapes, close):
        # After a full stop the next sentence is an action, whatever its verb.
        ending = shapes[close - 1]
        if runs_on or ending == "," or (ending != "." and match[2] == "V"):
            return match.span(1)
    return None


def _subject_before(tokens: Tokens, opening: int) -> tuple[int, int] | None:
    shapes = tokens.shapes
    if not shapes[max(0, opening - 2) : opening].removesuffix("|").endswith(tuple(",:V-")):
        return None
    clause = _CLAUSE.search(shapes, max(0, opening - _LONGEST_LEAD_IN), opening)
    if not clause:
        return None
    if "V" not in clause[0]:
        return _subject_of(_LABEL.match(shapes, clause.start()))
    last_verb = clause.start() + clause[0].rindex("V")
    matches = list(_LEAD_IN.finditer(shapes, clause.start(), last_verb + 1))
    last = matches[-1] if matches and matches[-1].start(2) == last_verb else None
    if shapes[clause.start() - 1] == SPAN_END:
        # That is the tag of the span before, unless it goes on: "said Anne, and Hugh replied,"
        is_new = last and tokens.words[last.start() - 1] in _JOINS_TAGS
        return _subject_of(last) if is_new else None
    if not matches:
        return _subject_of(_INVERTED_LEAD_IN.match(shapes, clause.start(), opening))
    # In "Anne turned as he left, and said", the speaker heads the sentence.
    return _subject_of(last or matches[0])


def _subject_of(match: re.Match[str] | None) -> tuple[int, int] | None:
    return match.span(1) if match else None
