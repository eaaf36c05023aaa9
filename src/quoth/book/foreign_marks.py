"""Turn guillemets, low marks and corner brackets into English marks, keeping every offset."""

import re

_FOREIGN = re.compile("[«»‹›„‚「」『』]")
_USUAL = dict(zip("«»‹›„「」『』", "“”‘’““”‘’", strict=True))
_REVERSED = dict(zip("»«›‹", "“”‘’", strict=True))
_LOW = dict(zip("„“‚‘", "“”‘’", strict=True))
_NESTED = dict(zip("“”", "‘’", strict=True))
_INNER_SPACE = re.compile(r"(?<=[«‹])\s|\s(?=[»›])")


def with_english_marks(text: str) -> str:
    if not _FOREIGN.search(text):
        return text

    def opens(mark: str) -> int:
        return len(re.findall(rf"(?<!\S){mark}[^\s,.;:!?)]", text))

    def opens_lines(mark: str) -> int:
        return text.count(f"\n{mark}") + text.startswith(mark)

    marks = _USUAL
    if opens("»") > opens(r"«\s?"):
        marks = marks | _REVERSED
    else:  # the sign of emphasis is read past, and so stands for a space inside the marks
        text = _INNER_SPACE.sub("_", text)
    if opens("„") > opens("“"):
        marks = marks | _LOW
    elif opens_lines("«") > opens_lines("“"):
        marks = marks | _NESTED
    return re.sub(f"[{''.join(marks)}]", lambda found: marks[found[0]], text)
