"""Turn guillemets, low marks and others into English marks, keeping every offset."""

import re

from quoth.language.lexicon import SPEECH_VERBS

_FOREIGN = re.compile("[«»‹›„‚「」『』＂]")
_USUAL = dict(zip("«»‹›„「」『』＂", '“”‘’““”‘’"', strict=True))
_REVERSED = dict(zip("»«›‹", "“”‘’", strict=True))
_LOW = dict(zip("„“‚‘", "“”‘’", strict=True))
_NESTED = dict(zip("“”", "‘’", strict=True))
_INNER_SPACE = re.compile(r"(?<=[«‹])\s|\s(?=[»›])")
# A typewriter's pairs. The sign of emphasis is read past, and so fills the spare place.
_PAIRS = (("``", "''", "“”"), ("<<", ">>", "«»"))
_DOUBLED_APOSTROPHE = re.compile(r"(?<![^\s(—-])('')(?=\w)|''")
_SAYS = rf"(?:{'|'.join(sorted(SPEECH_VERBS))})\b"
# These two are slow to compile, and few books need them.
_TAG_INSIDE = (
    rf"«[^«»]{{1,300}}?[,?!]\s(?:{_SAYS}\s(?:[A-Z]|s?he\b|the\b)|(?:s?he|[A-Z]\w*)\s{_SAYS}[,.])"
    r"[^«»]{0,3000}»"
)
_TAG_OUTSIDE = rf"»,?\s(?:\S{{1,20}}\s){{0,2}}{_SAYS}"


def with_english_marks(text: str) -> str:
    text = _without_pairs(text)
    if not _FOREIGN.search(text):
        return text

    def opens(mark: str) -> int:
        return len(re.findall(rf"(?<!\S){mark}[^\s,.;:!?)]", text))

    marks = _USUAL
    if opens("»") > opens(r"«\s?"):
        marks = marks | _REVERSED
    elif _has_tags_inside(text):  # so nothing marks where a tag begins, just as with dashes
        return text.replace("«", "—").replace("»", " ")
    else:  # the sign of emphasis is read past, and so stands for a space inside the marks
        text = _INNER_SPACE.sub("_", text)
    if opens("„") > opens("“"):
        marks = marks | _LOW
    elif _lines_opened(text, "«") > _lines_opened(text, "“"):
        marks = marks | _NESTED
    return re.sub(f"[{''.join(marks)}]", lambda found: marks[found[0]], text)


def _has_tags_inside(text: str) -> bool:
    """Say whether guillemets hold a speech and its tag together, in the French way."""
    return len(re.findall(_TAG_INSIDE, text)) > 2 * len(re.findall(_TAG_OUTSIDE, text))


def _without_pairs(text: str) -> str:
    """Read pairs of signs as marks, where they open more lines than single marks do."""
    if not any(signs in text for signs in ("``", "<<", "''")):
        return text
    usual = sum(_lines_opened(text, mark) for mark in "\"“‘'")
    for opens, closes, marks in _PAIRS:
        if _lines_opened(text, opens) > usual:
            return text.replace(opens, f"_{marks[0]}").replace(closes, f"{marks[1]}_")
    # In single marks, a line may open with ''Tis.
    if 2 * _lines_opened(text, "''") > usual and re.search("[,.!?]''", text):
        return _DOUBLED_APOSTROPHE.sub(lambda found: "_“" if found[1] else "”_", text)
    return text


def _lines_opened(text: str, mark: str) -> int:
    return text.count(f"\n{mark}") + text.startswith(mark)
