"""Parse YAML into text, lists and mappings that know their lines. Nothing is ever constructed."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

import yaml

from quoth.cast_file.mistakes import Place, shown
from quoth.errors import QuothError

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_DEEPEST = 8
_QUOTE_IT = 'If it is part of a name or a line, put the whole value in "straight quotes".'
# A line pasted from a book, such as `text: "A," said X, "b."`, is seldom valid YAML.
_PASTED = re.compile(
    r"""^(?P<key>[ ]*(?:-[ ]+)?(?:text|after|from):[ ]+)
    (?P<line>
        (?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\n]|'')*+')(?![ ]*(?:$|\#|,[ ]*(?:$|\w+:)|\})).*
      | [^"'|>\s](?=[^\#\n]*:(?:[ ]|$)).*
      | [-*\[`!].*
    )""",
    re.VERBOSE | re.MULTILINE,
)
_UNBRACKETED = re.compile(r"""^( *aliases: +)((?:"[^"\n]*"|'[^'\n]*') *,.*)""", re.MULTILINE)
_LEFT_OPEN = re.compile(r'[^"]*[-:,\[] *"[^"]*')


class Scalar(NamedTuple):
    place: Place
    text: str
    is_quoted: bool = False


class Items(NamedTuple):
    place: Place
    items: list[Node]


class Fields(NamedTuple):
    place: Place
    pairs: list[tuple[Node, Node]]


Node = Scalar | Items | Fields


def parse(text: str, file: str) -> Node:
    """Return the file's one document. Every scalar is text, so `No` and `1984` can be names."""
    text = text.replace("\u00a0", " ")  # as web pages and word processors indent
    try:
        return _document(text, file)
    except QuothError:
        mended = _UNBRACKETED.sub(r"\1[\2]", _PASTED.sub(_quote_pasted, text))
    return _document(mended, file)


def _quote_pasted(pasted: re.Match[str]) -> str:
    return pasted["key"] + json.dumps(pasted["line"], ensure_ascii=False)


def _document(text: str, file: str) -> Node:
    if odd := yaml.reader.Reader.NON_PRINTABLE.search(text):
        place = Place(file, text.count("\n", 0, odd.start()) + 1)
        raise place.mistake(f"U+{ord(odd[0]):04X} is not a printable character", "Delete it.")
    try:
        documents = list(_nodes(yaml.parse(text, _LOADER), file, depth=0))
    except yaml.MarkedYAMLError as error:
        raise _explained(error, text.split("\n"), file) from error
    documents = [one for one in documents if not isinstance(one, Scalar) or one.text]
    if len(documents) > 1:
        raise documents[1].place.mistake("a second document begins", "Delete the `---` above it.")
    return documents[0] if documents else Fields(Place(file, 1), [])


def _nodes(events: Iterator[yaml.Event], file: str, depth: int) -> Iterator[Node]:
    """Yield the nodes up to the end of the list or mapping that is open."""
    for event in events:
        place = Place(file, event.start_mark.line + 1 if event.start_mark else 0)
        if isinstance(event, yaml.CollectionEndEvent):
            return
        if isinstance(event, yaml.NodeEvent) and event.anchor:
            raise place.mistake("a cast file has no use for YAML's `&` and `*`", _QUOTE_IT)
        if tag := getattr(event, "tag", None):
            raise place.mistake(f"a cast file has no use for the YAML tag {shown(tag)}", _QUOTE_IT)
        if isinstance(event, yaml.ScalarEvent):
            yield Scalar(place, event.value, bool(event.style))
        elif isinstance(event, yaml.CollectionStartEvent):
            if depth > _DEEPEST:
                raise place.mistake("lists are nested too deeply", "Remove the extra brackets.")
            inner = list(_nodes(events, file, depth + 1))
            if isinstance(event, yaml.SequenceStartEvent):
                yield Items(place, inner)
            else:
                yield Fields(place, list(zip(inner[::2], inner[1::2], strict=True)))


def _explained(error: yaml.MarkedYAMLError, lines: list[str], file: str) -> QuothError:
    """Blame the line that a person would: YAML often notices a slip only further down."""
    context = error.context or ""
    is_unfinished = any(word in context for word in ("flow", "quoted", "simple key"))
    mark = error.context_mark if is_unfinished else error.problem_mark
    number = min(mark.line if mark else 0, len(lines) - 1)
    line, place = lines[number], Place(file, number + 1)
    if re.match(r"[ -]*\t", line):
        return place.mistake("the line is indented with a tab", "Indent with spaces.")
    if line.startswith("```"):
        return place.mistake("a Markdown fence is not part of the YAML", "Delete both ``` lines.")
    if "escape" in (error.problem or ""):
        return place.mistake("a backslash stands inside quotes", "Double it, or delete it.")
    # A mark that is left open runs on to the next one, and only that line is invalid.
    last_quoting = next((at for at in reversed(range(number)) if '"' in lines[at]), number)
    if '"' in line and _LEFT_OPEN.fullmatch(lines[last_quoting]):
        context, place = "quoted", Place(file, last_quoting + 1)
    if "quoted" in context:
        return place.mistake("a quotation mark is never closed", "Close it.")
    if "flow" in context:
        return place.mistake(
            "a bracket is not closed, or a comma is missing inside it",
            'Write a list as [Anne, Miss Elliot], with "straight quotes" round odd names.',
        )
    if "simple key" in context:
        return place.mistake(
            f"{shown(line)} is not `key: value`", "Put a colon and a space after the key."
        )
    return place.mistake(
        f"{shown(line)} is not valid YAML here",
        "Indent it as its neighbours are, put a space after each `-` and `key:`, "
        'and put "straight quotes" round a value that has a colon or quotation marks.',
    )
