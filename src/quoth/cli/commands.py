"""The commands and their options."""

import sys
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Any

import click

import quoth
from quoth.attributors.loading import AttributorName
from quoth.cli.messages import reporting, say, say_cast_file, summarise
from quoth.export import Format
from quoth.export.destination import STANDARD_STREAM, write, write_new
from quoth.export.plays import PlayFormat
from quoth.export.voices import VoicesFormat
from quoth.shelf.casts import cast_file_of
from quoth.shelf.jobs import Job
from quoth.shelf.listing import Listing, is_folder

# quoth checks a path when it opens it, and then names the cause and a remedy.
_PATH = click.Path(readable=False, path_type=Path)
_book = click.argument("book", type=_PATH)
_output = click.option(
    "--output", "-o", type=_PATH, help="Write to this file, not to standard output."
)
_cast = click.option(
    "--cast",
    type=_PATH,
    help="A cast file to obey, or a folder of them.",
    show_default="NAME.cast.yaml beside the book",
)


def _format(formats: type[StrEnum], **settings: Any) -> Callable[[Any], Any]:
    choice = click.Choice(formats, case_sensitive=False)
    return click.option(
        "--format", "-f", "output_format", type=choice, help="How to write the result.", **settings
    )


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        """End on Ctrl-C as shells expect. Click would print a message, and exit as for an error."""
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            raise SystemExit(130) from None


@click.group(cls=_Commands, context_settings={"show_default": True})
@click.version_option(package_name="quoth", message="quoth %(version)s")
def app() -> None:
    """Say who speaks each line of a novel."""


@app.command()
@click.argument("books", metavar="BOOK...", type=_PATH, nargs=-1, required=True)
@_format(Format, show_default="by the extension of --output, or else table")
@click.option(
    "--output",
    "-o",
    metavar="PATH",
    default=str(STANDARD_STREAM),
    help="A file, or a folder that gets a result for each book.",
    show_default="standard output",
)
@_cast
@click.option("--doubtful", is_flag=True, help="List only the lines that are worth checking.")
@click.option(
    "--workers", type=click.IntRange(1), help="Books to read at once.", show_default="one a core"
)
@click.option(
    "--attributor",
    type=click.Choice(AttributorName, case_sensitive=False),
    default=AttributorName.DIALOGUE.value,
    help="quoth's own model, or a published method.",
)
@click.option("--model", type=_PATH, help="A trained model's folder, or vectors for words.")
@click.option(
    "--mentions", help="For mention: a folder of BookNLP's output, or 'booknlp' to run it."
)
def attribute(
    books: tuple[Path, ...],
    output_format: Format | None,
    output: str,
    cast: Path | None,
    doubtful: bool,
    workers: int | None,
    attributor: AttributorName,
    model: Path | None,
    mentions: str | None,
) -> None:
    """List every line of dialogue with its speaker.

    A BOOK is an EPUB, HTML, Markdown, DOCX or text file, a folder, or - for standard input.
    """
    is_printed = Path(output) == STANDARD_STREAM
    on_screen = is_printed and sys.stdout.isatty()
    if on_screen and output_format is Format.PARQUET:
        raise quoth.QuothError("parquet is not text. Give --output a file, such as out.parquet.")
    with reporting(with_bar=sys.stderr.isatty() and not on_screen) as progress:
        outcomes = quoth.attribute_books(
            books,
            output,
            format=output_format,
            cast=cast,
            doubtful=doubtful,
            attributor=attributor,
            model=model,
            mentions=mentions,
            workers=workers,
            progress=progress,
        )
    has_failed = any(outcome.error for outcome in outcomes)
    if len(outcomes) == 1 and has_failed:
        raise SystemExit(1)
    if cast and is_folder(cast) and not any(outcome.cast_file for outcome in outcomes):
        say(f"Found no cast file in {cast}. That of emma.txt would be emma.cast.yaml.")
    if len(outcomes) == 1 and outcomes[0].cast_file != cast:
        say_cast_file(outcomes[0].cast_file)
    if is_printed and output_format is Format.BOOKNLP:
        say("This is the .quotes file. For its .tokens and .entities, give --output a folder.")
    if is_folder(Path(output)):
        summarise(outcomes)
    raise SystemExit(int(has_failed))


@app.command()
@_book
@_cast
@_output
def cast(book: Path, cast: Path | None, output: Path | None) -> None:
    """Write a book's cast as YAML, to correct and pass back with --cast."""
    listing = Listing.of(book)
    file = cast_file_of(listing, cast)
    content = quoth.CastFile.of(Job.read(listing, file).attribute()).to_yaml()
    write_new(content, output, inputs=[book])
    if file != cast:
        say_cast_file(file)


@app.command()
@_book
def text(book: Path) -> None:
    """Print the text that offsets refer to, exactly."""
    listing = Listing.of(book)
    write([quoth.Book.from_bytes(listing.read(), listing.label).text], None)


@app.command()
@click.argument("file", type=_PATH)
@_format(PlayFormat, default=PlayFormat.JSONL.value)
@_output
def play(file: Path, output_format: PlayFormat, output: Path | None) -> None:
    """List the speeches of a play or a collection, in plain text or TEI."""
    write(output_format.render(quoth.read_plays(file)), output, inputs=[file])


@app.command()
@click.argument("file", type=_PATH)
@_format(VoicesFormat, default=VoicesFormat.TABLE.value)
@click.option("--output", "-o", type=_PATH, help="Also draw a figure: .png, .svg or .pdf.")
def voices(file: Path, output_format: VoicesFormat, output: Path | None) -> None:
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
