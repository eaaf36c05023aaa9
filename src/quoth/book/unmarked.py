"""Guess where paragraphs end in wrapped text that has neither blank lines nor indents."""

import re
from collections.abc import Sequence

from quoth.book.chapters import heading_label
from quoth.language.lexicon import SPEECH_VERBS

AFTER_NO_TITLE = r"(?<!Mr)(?<!Mrs)(?<!Dr)"  # whose full stop ends no sentence
_OPENS_SPEECH = re.compile(r"""\s*["'“‘«]""")
_ENDS_SPEECH = re.compile(r"""["'”’»][_*]*$""")
_CLOSES_SPEECH = re.compile(r"""([,.!?—-])["'”’»]\s""")
_STOP = re.compile(rf"{AFTER_NO_TITLE}[.!?]")
_NAME_AND_VERB = re.compile(r"[A-Z][\w.]*(?: [A-Z]\w*)? (\w+)")
_SHORT_LINE = 0.7  # of the width
_LINES_IN_SIGHT = 3  # on each side of a break


def guess_breaks(lines: Sequence[str], finished: Sequence[bool], width: int) -> list[bool]:
    """`finished` says whether each line but the last ends a sentence."""
    return [_is_break(lines, at, ended, width) for at, ended in enumerate(finished, 1)]


def with_next_word(above: str, below: str) -> int:
    """Wrapping ends a line only where this length reaches the width."""
    return len(above) + len(below.split(None, 1)[0])


def _is_break(lines: Sequence[str], at: int, is_finished: bool, width: int) -> bool:
    above, below = lines[at - 1], lines[at]
    needed = with_next_word(above, below)
    opens_speech = bool(_OPENS_SPEECH.match(below))
    if opens_speech and (above[-1] in "-—" or (above[-1] == "," and needed < width)):
        return True
    if not is_finished:  # a heading, or a line of verse
        return needed < _SHORT_LINE * width and not below.lstrip()[0].islower()
    if needed < width or heading_label(below):
        return True
    # On a full line only speech is a sign.
    if _ENDS_SPEECH.search(above[-8:]):
        return not _starts_with_tag(below)
    before, after = lines[max(0, at - _LINES_IN_SIGHT) : at], lines[at : at + _LINES_IN_SIGHT]
    return opens_speech and not _resumes(" ".join(before), " ".join(after))


def _resumes(before: str, after: str) -> bool:
    """Speech goes on after its tag, unless it answers a question or has a tag of its own."""
    *_, mark, tag = ["", *_CLOSES_SPEECH.split(before)]
    if mark in ("", "?") or _STOP.search(tag[:-1]):
        return False
    closing = _CLOSES_SPEECH.search(after)
    return not (closing and (closing[1] == "," or _starts_with_tag(after[closing.end() :])))


def _starts_with_tag(text: str) -> bool:
    acts = _NAME_AND_VERB.match(text := text.lstrip())
    return text[:1].islower() or bool(acts and acts[1] in SPEECH_VERBS)
