"""Read the folder of plays that the pipeline has parsed."""

from pathlib import Path

from quoth.plays import Play, read_plays


def read_parsed(folder: Path) -> dict[str, Play]:
    """Return the plays by keys such as `gutenberg/844.txt/1`: source, file, place in the file."""
    return {
        f"{file.parent.name}/{file.stem}/{number}": play
        for file in sorted(folder.glob("*/*.tei"))
        for number, play in enumerate(read_plays(file), 1)
    }
