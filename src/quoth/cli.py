"""The `quoth` command. Only this module prints messages and exits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

import quoth
from quoth.attributors import Attributor
from quoth.attributors.loading import AttributorName
from quoth.export import Format
from quoth.export.destination import write
from quoth.export.plays import PlayFormat
from quoth.export.voices import VoicesFormat
from quoth.shelf import book_names

app = typer.Typer(
    help="Say who speaks each line of a novel.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)

FORMAT = typer.Option("--format", "-f", help="How to write the result.")
Output = Annotated[
    Path | None, typer.Option("--output", "-o", help="Write to this file, not to standard output.")
]


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"quoth {version('quoth')}")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


@app.command()
def attribute(
    books: Annotated[
        list[Path], typer.Argument(metavar="BOOK...", help="Plain text files.", readable=False)
    ],
    output_format: Annotated[Format, FORMAT] = Format.TABLE,
    output: Output = None,
    attributor: Annotated[
        AttributorName, typer.Option(help="quoth's own model, or a published method.")
    ] = AttributorName.DIALOGUE,
    model: Annotated[
        Path | None,
        typer.Option(help="A trained model's folder, or vectors for words.", readable=False),
    ] = None,
    mentions: Annotated[
        str | None,
        typer.Option(help="For mention: a folder of BookNLP's output, or 'booknlp' to run it."),
    ] = None,
) -> None:
    """List every line of dialogue with its speaker."""
    chosen = quoth.load_attributor(attributor, model, mentions)
    named = [Path(path) for path in (model, mentions) if path and output]
    inputs = [*books, *named, *(file for folder in named for file in folder.rglob("*"))]
    write(_render(books, chosen, output_format), output, inputs=inputs)


@app.command()
def text(book: Annotated[Path, typer.Argument(help="A plain text file.", readable=False)]) -> None:
    """Print the text that offsets refer to, exactly."""
    write([quoth.Book.from_file(book).text], None)


@app.command()
def play(
    file: Annotated[Path, typer.Argument(help="A plain text or TEI file.", readable=False)],
    output_format: Annotated[PlayFormat, FORMAT] = PlayFormat.JSONL,
    output: Output = None,
) -> None:
    """List the speeches of a play, or of a collection of plays."""
    write(output_format.render(quoth.read_plays(file)), output, inputs=[file])


@app.command()
def voices(
    file: Annotated[Path, typer.Argument(help="A novel, or a file of plays.", readable=False)],
    output_format: Annotated[VoicesFormat, FORMAT] = VoicesFormat.TABLE,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="Also draw a figure, as a .png, .svg or .pdf file."),
    ] = None,
) -> None:
    """Show how distinct the main characters of a novel or play sound."""
    from quoth.export.voices import render

    if output is None:
        comparisons = quoth.compare_voices(file)
    else:
        from quoth.export.voices_figure import draw, figure_format

        file_format = figure_format(output)
        comparisons = quoth.compare_voices(file)
        write([draw(comparisons, file_format)], output, inputs=[file])
    write(render(comparisons, output_format), None)


def _render(paths: Sequence[Path], attributor: Attributor, output_format: Format) -> Iterator[str]:
    for path, name in zip(paths, book_names(paths), strict=True):
        book = replace(quoth.Book.from_file(path), name=name)
        result = quoth.attribute(book, attributor=attributor)
        if not result.quotations:
            typer.echo(f"Found no dialogue in {path}.", err=True)
        yield from output_format.render(result)


def main() -> None:
    try:
        app()
    except quoth.QuothError as error:
        typer.echo(f"quoth: {error}", err=True)
        raise SystemExit(1) from None
