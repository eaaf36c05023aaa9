"""Read a cast file as people type it."""

import re
from collections.abc import Sequence
from pathlib import Path

from quoth.book.plain_text import decode_any, normalise_lines
from quoth.cast.characters import Cast, Character
from quoth.cast_file.concordance import words_of
from quoth.cast_file.contents import FORMAT, CastFile
from quoth.cast_file.entries import Narrator, Pin
from quoth.cast_file.mistakes import Place, did_you_mean, shown
from quoth.cast_file.roster import check_names, namesakes
from quoth.cast_file.syntax import Fields, Items, Node, Scalar, parse
from quoth.language.lexicon import Gender, by_gender

MAX_MEGABYTES = 5
_GENDERS = by_gender(
    male="male m man boy masculine he him he-him",
    female="female f woman girl feminine she her she-her",
    either="unknown u none other neutral nonbinary non-binary they them they-them",
)
_CURLY_QUOTED = re.compile(r"[“”‘’„](.*)[“”‘’]")


def read_file(path: Path) -> CastFile:
    place = Place(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(MAX_MEGABYTES * 10**6 + 1)
    except OSError as error:
        raise place.mistake(
            f"the cast file cannot be read ({error.strerror})",
            "Check the path, or write one with `quoth cast`.",
        ) from error
    _check_size(len(data), place.file)
    text = decode_any(data)
    if text is None:
        raise place.mistake("a cast file is plain text, and this is not", "Save it as UTF-8 text.")
    return read_yaml(text, place.file)


def read_yaml(text: str, file: str) -> CastFile:
    _check_size(len(text), file)
    document = parse(normalise_lines(text), file)
    if not isinstance(document, Fields):
        raise document.place.mistake(
            "a cast file holds `narrator:`, `characters:` or `pins:`, and this has none",
            "Start from the file that `quoth cast` writes.",
        )
    _check_format(document)
    fields = _fields(document, "a cast file", ["format", "narrator", "characters", "pins"])
    return CastFile(
        _characters(fields.get("characters")),
        _narrators(fields["narrator"]) if "narrator" in fields else None,
        tuple(map(_pin, _items(fields.get("pins")))),
    )


def _check_size(size: int, file: str) -> None:
    if size > MAX_MEGABYTES * 10**6:
        raise Place(file).mistake(
            f"a cast file is at most {MAX_MEGABYTES} MB", "Give the file that `quoth cast` wrote."
        )


def _check_format(document: Fields) -> None:
    """Look before anything else, since a later format may have keys that this one lacks."""
    for key, value in document.pairs:
        if _text(key).lower() == "format" and _count(value, "format") > FORMAT:
            raise value.place.mistake(
                f"the file is in format {_text(value)}, and this quoth reads format {FORMAT}",
                "Upgrade quoth.",
            )


def _characters(node: Node | None) -> Cast | None:
    if _is_null(node):
        return None
    nodes = _items(node)
    entries = list(map(_character_fields, nodes))
    cast = tuple(
        Character(_name(one["name"]), _aliases(one.get("aliases")), _gender(one.get("gender")))
        for one in entries
    )
    check_names(cast, [one.place for one in nodes])
    # Half a merge looks just like two people who share a name, so the file must say which it is.
    shared = namesakes(cast)
    for character, fields in zip(cast, entries, strict=True):
        if not _is_true(fields.get("distinct")) and character.name in shared:
            raise fields["name"].place.mistake(
                f"{shown(character.name)} is both a character and an alias of "
                f"{shown(shared[character.name])}",
                "To merge the two, move this entry's aliases to the other and delete this entry. "
                "To keep both, add `distinct: true` to it.",
            )
    return cast


def _character_fields(node: Node) -> dict[str, Node]:
    if isinstance(node, Scalar):
        return {"name": Scalar(node.place, _bare_name(node), is_quoted=True)}
    keys = ["name", "aliases", "gender", "distinct", "share"]
    return _fields(node, "a character", keys, needs=["name"])


def _aliases(node: Node | None) -> tuple[str, ...]:
    if isinstance(node, Scalar) and not node.is_quoted and not _is_null(node):
        return tuple(_name(Scalar(node.place, alias)) for alias in re.split("[,;]", node.text))
    return tuple(map(_bare_name, _items(node)))


def _gender(node: Node | None) -> Gender:
    if node is None or _is_null(node):
        return Gender.UNKNOWN
    written = _name(node)
    word = "-".join(words_of(written)) or "unknown"
    if word not in _GENDERS:
        raise node.place.mistake(
            f"{shown(written)} is not a gender that quoth knows",
            f"{did_you_mean(written, map(str, Gender))}Write female, male or unknown.",
        )
    return _GENDERS[word]


def _narrators(node: Node) -> tuple[Narrator, ...]:
    return tuple(map(_narrator, node.items if isinstance(node, Items) else [node]))


def _narrator(node: Node) -> Narrator:
    if isinstance(node, Scalar):
        return Narrator(_name_or_null(node), place=node.place)
    fields = _fields(node, "a narrator", ["name", "chapter", "from", "occurrence"], needs=["name"])
    return Narrator(
        _name_or_null(fields["name"]),
        chapter=_count(fields.get("chapter"), "chapter"),
        opening=_optional_text(fields.get("from")),
        occurrence=_count(fields.get("occurrence"), "occurrence"),
        place=node.place,
    )


def _pin(node: Node) -> Pin:
    keys = ["text", "after", "occurrence", "speaker"]
    fields = _fields(node, "a pin", keys, needs=["text", "speaker"])
    if not _text(fields["speaker"]):
        raise fields["speaker"].place.mistake(
            "`speaker` is empty", "Give a name, or null if the line is not speech."
        )
    return Pin(
        _text(fields["text"]),
        _name_or_null(fields["speaker"]),
        after=_optional_text(fields.get("after")),
        occurrence=_count(fields.get("occurrence"), "occurrence"),
        place=fields["text"].place,
        speaker_place=fields["speaker"].place,
    )


def _fields(
    node: Node, kind: str, keys: Sequence[str], needs: Sequence[str] = ()
) -> dict[str, Node]:
    listed = f"The keys of {kind} are {', '.join(keys)}."
    if not isinstance(node, Fields):
        raise node.place.mistake(f"{kind} is written as `key: value` lines", listed)
    fields: dict[str, Node] = {}
    for key, value in node.pairs:
        name = _text(key).lower()
        if name not in keys:
            raise key.place.mistake(
                f"{shown(_text(key))} is not a key of {kind}", did_you_mean(name, keys) + listed
            )
        if name in fields:
            raise key.place.mistake(
                f"{kind} has `{name}` twice",
                "Join the two, or put `- ` before the first key of each new entry.",
            )
        fields[name] = value
    for name in needs:
        if name not in fields:
            raise node.place.mistake(
                f"{kind} has no `{name}`", "Add it. Only the first key of an entry has a `-`."
            )
    return fields


def _items(node: Node | None) -> list[Node]:
    """Take a lone value as a list of one, and pass over a dash with nothing after it."""
    if node is None or _is_null(node):
        return []
    items = node.items if isinstance(node, Items) else [node]
    return [item for item in items if not isinstance(item, Scalar) or item.text]


def _is_null(node: Node | None) -> bool:
    """`Null` with a capital is a name."""
    return node is None or (
        isinstance(node, Scalar) and not node.is_quoted and node.text in ("", "~", "null")
    )


def _text(node: Node) -> str:
    if not isinstance(node, Scalar):
        raise node.place.mistake(
            "a list or `key: value` stands where one value should",
            'Give one value, in "straight quotes" if it has a colon or brackets.',
        )
    return node.text


def _optional_text(node: Node | None) -> str:
    return "" if node is None or _is_null(node) else _text(node)


def _name(node: Node) -> str:
    """Drop the curly marks that a word processor makes of YAML's straight ones."""
    name = " ".join(_text(node).split())
    is_quoted = isinstance(node, Scalar) and node.is_quoted
    return curly[1] if not is_quoted and (curly := _CURLY_QUOTED.fullmatch(name)) else name


def _bare_name(node: Node) -> str:
    """Read a name in a list, where YAML takes a slip of the keyboard as part of the name."""
    name = _name(node)
    is_quoted = isinstance(node, Scalar) and node.is_quoted
    if not is_quoted and re.search(r"^-|^\w+:| - ", name):
        raise node.place.mistake(
            f"{shown(name)} does not look like one name",
            "Line up the dashes and put a space after each `-` and `key:`. "
            'If it is a name, put it in "straight quotes".',
        )
    return name


def _name_or_null(node: Node) -> str | None:
    return None if _is_null(node) else _name(node)


def _count(node: Node | None, key: str) -> int:
    if node is None or _is_null(node):
        return 0
    if not re.fullmatch(r"[0-9]{1,9}(\.0)?", written := _name(node)):
        raise node.place.mistake(f"`{key}` is {shown(written)}", "Write a number, such as 1.")
    return int(float(written))


def _is_true(node: Node | None) -> bool:
    if node is None or _is_null(node):
        return False
    if (written := _name(node).lower()) not in ("true", "yes", "false", "no"):
        raise node.place.mistake(
            f"{shown(written)} is neither true nor false", "Write one of them."
        )
    return written in ("true", "yes")
