"""Find the title of each play in a file."""

import re
from collections.abc import Iterator, Sequence

from quoth.plays.play import tidy
from quoth.plays.speakers import capitalised
from quoth.plays.text.collection import Draft
from quoth.plays.text.headings import Kind

_LINE = re.compile(r"[_*=\" ]*([A-Z][^\[\]()_*=;:!?]{3,60}?)[_*=\".,;: ]*")
_GENRE = re.compile(r"[.,;:] An? [\w -]*$", re.IGNORECASE)
_NOT_A_TITLE = re.compile(
    r"(?:by|to|in|or|and|act|scene|page|edition|prologues?|preface|notes|sources|chapter)\b"
    r"|(?:an? .*)?(?:comedy|tragedy|plays?|drama|farce|opera|song)\b",
    re.IGNORECASE,
)
_WITHIN_A_PLAY = (Kind.CAST, Kind.ACT, Kind.SCENE, Kind.PROLOGUE)
_CONTENTS = re.compile(r"^[ _]{0,60}CONTENTS[._]*\n{1,9}(?:.{1,100}\n{1,3}){1,20}", re.I | re.M)
_PAGE_NUMBER = re.compile(r"^[\dIVX]{1,4}\. | [. ]{0,80}\d+$")


def header_field(name: str, header: str) -> str | None:
    """Read a field of Project Gutenberg's header."""
    if not (found := re.search(rf"^{name}: *(.+(?:\n +\S.*)*)", header, re.MULTILINE)):
        return None
    return tidy(re.sub(r"(?<=[^;:,.])\n", ": ", found[1]))


def find_titles(drafts: Sequence[Draft], text: str, volume: str | None, name: str) -> list[str]:
    """Return a title for each play of `text`, whose own title is `volume`.

    In a collection it is a line before the play that the contents or `volume` also have. A play
    with no such line gets a number, since a guess would often be a dedication or a publisher.
    """
    if len(drafts) == 1:
        first = drafts[0].front[1].opening.strip().partition("\n")[0]
        return [volume or next(_titles(first), name)]
    contents, whole = _CONTENTS.search(text), (volume or "").lower()
    listing = re.sub(r"[:,]| and (?=The)", "\n", volume or "")
    listing += f"\n{contents[0]}" if contents else ""
    listed = [one.lower() for one in _titles(listing, r"\n| {3,}|;") if one.lower() != whole]
    titles: dict[str, None] = {}
    for number, draft in enumerate(drafts, 1):
        near = {one.lower(): one for one in _titles(_front(draft), r"\n\s*\n") if one not in titles}
        known = (near[one] for one in (listed if contents or volume else near) if one in near)
        titles[next(known, f"{volume or name} ({number})")] = None
    return list(titles)


def _front(draft: Draft) -> str:
    """Return the text between the last speech of the play before and this one's cast."""
    before, *front = draft.front
    texts = [one.opening for one in front if one.heading.kind not in _WITHIN_A_PLAY]
    last = before.turns[-1].body.partition("\n\n")[2] if before.turns else ""
    return "\n\n".join([last, *texts])


def _titles(text: str, separator: str = r"\n") -> Iterator[str]:
    for part in re.split(separator, text):
        line = _LINE.fullmatch(_PAGE_NUMBER.sub("", tidy(part[:200])))
        if line and not _NOT_A_TITLE.match(line[1]) and line[1].split()[-1][0].isupper():
            yield capitalised(_GENRE.sub("", line[1]))
