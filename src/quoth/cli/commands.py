"""The commands and their options."""

import sys
from pathlib import Path
from typing import Annotated

import typer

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
BookFile = Annotated[
    Path,
    typer.Argument(
        help="An EPUB, HTML, Markdown, DOCX or text file, or - for standard input.", readable=False
    ),
]
Cast = Annotated[
    Path | None,
    typer.Option(
        "--cast",
        help="A cast file to obey, or a folder of them.",
        show_default="NAME.cast.yaml beside the book",
        readable=False,
    ),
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
        list[Path],
        typer.Argument(
            metavar="BOOK...",
            help="EPUB, HTML, Markdown, DOCX or text files, folders, or - for standard input.",
            readable=False,
        ),
    ],
    output_format: Annotated[
        Format | None,
        typer.Option(
            "--format",
            "-f",
            metavar="FORMAT",
            case_sensitive=False,
            help=f"{', '.join(Format)}.",
            show_default="by the extension of --output, or else table",
        ),
    ] = None,
    output: Annotated[
        str,
        typer.Option(
            "--output",
            "-o",
            metavar="PATH",
            help="A file, or a folder that gets a result for each book.",
            show_default="standard output",
        ),
    ] = str(STANDARD_STREAM),
    cast: Cast = None,
    doubtful: Annotated[
        bool, typer.Option("--doubtful", help="List only the lines that are worth checking.")
    ] = False,
    workers: Annotated[
        int | None, typer.Option(help="Books to read at once.", min=1, show_default="one a core")
    ] = None,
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
        raise typer.Exit(1)
    if cast and is_folder(cast) and not any(outcome.cast_file for outcome in outcomes):
        say(f"Found no cast file in {cast}. That of emma.txt would be emma.cast.yaml.")
    if len(outcomes) == 1 and outcomes[0].cast_file != cast:
        say_cast_file(outcomes[0].cast_file)
    if is_printed and output_format is Format.BOOKNLP:
        say("This is the .quotes file. For its .tokens and .entities, give --output a folder.")
    if is_folder(Path(output)):
        summarise(outcomes)
    raise typer.Exit(int(has_failed))


@app.command()
def cast(book: BookFile, cast: Cast = None, output: Output = None) -> None:
    """Write a book's cast as YAML, to correct and pass back with --cast."""
    listing = Listing.of(book)
    file = cast_file_of(listing, cast)
    content = quoth.CastFile.of(Job.read(listing, file).attribute()).to_yaml()
    write_new(content, output, inputs=[book])
    if file != cast:
        say_cast_file(file)


@app.command()
def text(book: BookFile) -> None:
    """Print the text that offsets refer to, exactly."""
    listing = Listing.of(book)
    write([quoth.Book.from_bytes(listing.read(), listing.label).text], None)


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
