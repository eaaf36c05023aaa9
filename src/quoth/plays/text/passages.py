"""Turn the text under a label into verse, prose and stage directions."""

import re
from collections.abc import Iterator, Set

from quoth.plays.play import Direction, Passage, tidy

_PERSONAL = re.compile(
    r"\b(?:I|[Mm][ey]|[Ww]e|us|[Oo]ur|[Yy]ou|[Yy]our|[Yy]e|[Tt]hou|[Tt]hee|[Tt]hy)(?![^\W_])|[?!]"
)
_MOVEMENT = r"(?:(?:Re-?[Ee]|E)nter|ENTER|Exit|EXIT|Exeunt|EXEUNT|Mane[n]?t)(?![^\W_]|[,!?])"
_ASIDE = re.compile(
    rf"""(?P<bracket>_?\[(?:[^\[\]]|\[[^\[\]]{{0,80}}\]){{0,6000}}?\]_?\.?)
      | (?P<round>_?\((?:[^()]|\([^()]{{0,80}}\)){{0,3000}}?\)_?\.?)
      | (?P<unclosed>(?:_?\[|\((?=_)|_\()(?:[^\n]|(?<![.\])_])\n(?!\n)|\n(?=\ *_?[a-z]))*+)
      | (?P<after_comma>\A,\ \S+$|\A,[^:]{{1,300}}:)
      | (?P<before_dash>\A(?:--\ |—)?(?:_[a-z][^_]{{1,300}}_|[a-z][^—\[(]{{1,300}}?\.)
            \.?\s*(?:--|—))
      | (?P<manner>\A[a-z]+(?:ing|ly)\b[^.\[(]{{0,200}}\.)
      | (?P<movement>(?:(?<=\ \ \ )|(?<=[.!?]\ )(?=_?Ex)|(?<!\S)(?=_))
            _?{_MOVEMENT}[^\n\[(]{{0,80}}$)
    """,
    re.VERBOSE | re.MULTILINE,
)
_MANNER = re.compile(r"\((?:\w+(?:ing|ly)|aside|to|with|in|after|he|she|they|[a-z]+s)\b|.*[A-Z]{3}")
_MOVES = re.compile(rf"[\s_]*{_MOVEMENT}")
_ITALIC = re.compile(r"_[^_]+_")
_NARRATES = re.compile(r"(?:He|She|They|The|A|An|There|As|All|Both|His|Her|At|After|During)\b")
_QUOTED = re.compile(
    r"""[“"]([^“”"]*)(?:[”"]|$)|(?<!\w)[‘'](.*?[-.,!?;:—_])(?:[’'](?!\w)|$)""", re.DOTALL
)
_WORD = re.compile(r"[^\W\d_]{2,}")
_BLANK_LINE = re.compile(r"\n\s*\n")
_LEFT_OVER = re.compile(r"^(?:[.:,]\s*)?(?:(?:--|[—–])(?!-)\s*)?")
_UNPRINTED = str.maketrans("", "", "_|{}")
_LONGEST_VERSE = 64
_HOLE = "\0"  # stands for a direction while the text around it is divided


def sounds_spoken(text: str) -> bool:
    """Speech says I and you, asks and exclaims. Directions and front matter seldom do."""
    return bool(_PERSONAL.search(text))


def read_passages(body: str, names: Set[str], is_quoted: bool) -> list[Passage]:
    """`names` are the words of the speakers' names, in capitals.

    In a play that `is_quoted`, whatever lies outside quotation marks is a direction.
    """
    asides: list[str] = []

    def set_aside(match: re.Match[str]) -> str:
        if match.lastgroup == "round" and not _is_direction(match):
            return match[0]
        asides.append(match[0])
        return _HOLE

    text = _ASIDE.sub(set_aside, body)
    directions = map(as_direction, asides)
    passages: list[Passage] = []
    has_spoken = False
    for paragraph in _BLANK_LINE.split(text):
        if is_quoted and _QUOTED.search(paragraph):
            passages.append(Passage(tuple(_quoted_parts(paragraph, directions))))
        elif (is_quoted and has_spoken) or _describes(paragraph, names, has_spoken):
            passages.append(Passage(tuple(_parts(paragraph, directions, is_spoken=False))))
        else:
            lines = [line for line in paragraph.split("\n") if line.strip()]
            is_verse = _is_verse(lines)
            passages += [
                Passage(tuple(_parts(one, directions, is_spoken=True)), is_verse)
                for one in (lines if is_verse else [paragraph])
            ]
        has_spoken = has_spoken or any(passage.text for passage in passages[-3:])
    return [passage for passage in passages if passage.parts]


def read_directions(text: str) -> list[Direction]:
    """Read text that no one speaks, such as a scene's setting."""
    return [one for one in map(as_direction, _BLANK_LINE.split(text)) if one.text]


def as_direction(text: str) -> Direction:
    return Direction(_plain(text).lstrip("-—–.,:;[( ").rstrip("-—–:]) ").removesuffix("]."))


def _is_direction(brackets: re.Match[str]) -> bool:
    """Round brackets hold directions in some plays, and a speaker's own asides in others."""
    inside = brackets[0]
    before = brackets.string[max(0, brackets.start() - 40) : brackets.start()].rstrip("-—– ")
    if "_" in inside[:2] or not before.strip() or before.endswith("\n\n"):
        return True
    if sounds_spoken(inside):
        return inside[1].isupper() and before.rstrip()[-1] in ".!?"
    return before.rstrip()[-1] in '.!?"”)]' or bool(_MANNER.match(inside)) or inside[1].isupper()


def _describes(paragraph: str, names: Set[str], has_spoken: bool) -> bool:
    """Say whether a paragraph is a direction, though it has no brackets."""
    if _MOVES.match(paragraph) and (has_spoken or not sounds_spoken(paragraph)):
        return True
    if not has_spoken:
        return False
    found = _WORD.findall(paragraph)
    is_shouted = all(map(str.isupper, found))
    if not is_shouted and any(word in names for word in found):
        return True
    if sounds_spoken(paragraph):
        return False
    if is_shouted or sum(map(len, _ITALIC.findall(paragraph))) * 2 > len(paragraph.strip()):
        return True
    if _is_verse(paragraph.strip().split("\n")):
        return False
    return bool(_NARRATES.match(paragraph.lstrip())) or any(
        word.istitle() and word.upper() in names for word in found[:3]
    )


def _is_verse(lines: list[str]) -> bool:
    """Verse starts its lines with capitals, and they end before the margin does."""
    starts = [found[0][0] for line in lines[1:] if (found := re.search(r"[^\W_]", line))]
    if not starts or sum(map(str.isupper, starts)) < len(starts) * 0.75:
        return False
    return len(starts) > 3 or max(len(line.strip()) for line in lines[:-1]) < _LONGEST_VERSE


def _parts(
    text: str, directions: Iterator[Direction], is_spoken: bool
) -> Iterator[str | Direction]:
    for number, piece in enumerate(text.split(_HOLE)):
        if number and (direction := next(directions)).text:
            yield direction
        if any(map(str.isalnum, piece)):
            plain = _plain(piece)
            spoken = _LEFT_OVER.sub("", plain) if number and plain[0] != "," else plain
            yield spoken if is_spoken else as_direction(piece)


def _quoted_parts(paragraph: str, directions: Iterator[Direction]) -> Iterator[str | Direction]:
    end = 0
    for quoted in _QUOTED.finditer(paragraph):
        yield from _parts(paragraph[end : quoted.start()], directions, is_spoken=False)
        yield from _parts(quoted[1] or quoted[2] or "", directions, is_spoken=True)
        end = quoted.end()
    yield from _parts(paragraph[end:], directions, is_spoken=False)


def _plain(text: str) -> str:
    """Drop the marks of italics, and the braces drawn beside speeches said together."""
    return tidy(text.translate(_UNPRINTED))
