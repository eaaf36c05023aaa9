"""One self-contained page: the book coloured by speaker, which a reader can correct."""

import re
from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from quoth.export.html.colours import choose_colours
from quoth.export.html.data import script_data
from quoth.export.html.lines import find_lines
from quoth.export.html.network import lay_out
from quoth.export.html.typesetting import typeset
from quoth.results import Attribution

# Each list is joined in order. The scripts become one module, so they need no imports.
_STYLES = ("theme.css", "layout.css", "text.css", "charts.css", "picker.css")
_SCRIPTS = (
    "corrections.js",
    "attribution.js",
    "cast_file.js",
    "text.js",
    "charts.js",
    "picker.js",
    "main.js",
)
_NOT_ALLOWED_IN_HTML = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def render(result: Attribution) -> Iterator[str]:
    lines, colours = find_lines(result), choose_colours(result)
    style, script = _joined("styles", _STYLES), _joined("scripts", _SCRIPTS)
    template = _environment().get_template("page.html.jinja")
    pieces = template.generate(
        result=result,
        title=result.book.title or result.book.name,
        lines=lines,
        colours=colours,
        chapters=typeset(result.book, lines),
        network=lay_out(result),
        data=script_data(result, lines, colours),
        style=style,
        script=script,
        # The browser runs this style and this script, and may fetch nothing at all.
        policy=f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}; "
        "base-uri 'none'; form-action 'none'",
    )
    return (_NOT_ALLOWED_IN_HTML.sub("\ufffd", piece) for piece in pieces)


def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__name__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def _joined(folder: str, names: tuple[str, ...]) -> Markup:
    return Markup("\n".join((files(__name__) / folder / name).read_text("utf-8") for name in names))


def _hash(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
