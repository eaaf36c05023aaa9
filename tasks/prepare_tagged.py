"""Encode the unlabelled novels or the plays, with the answers that their speech tags give."""

import sys
from collections.abc import Iterator
from pathlib import Path

from quoth import Book
from quoth.attributors.dialogue.teaching import tagged
from quoth.attributors.dialogue.vocabulary import Vocabulary
from quoth.corpora.parsed_plays import read_parsed
from quoth.corpora.plays_as_prose import as_prose
from tasks import read_params


def books(kind: str, folder: Path) -> Iterator[Book]:
    if kind == "novels":
        return map(Book.from_file, sorted(folder.glob("*/*.txt")))
    sources = read_params()["dialogue"]["play_sources"]
    plays = read_parsed(folder).items()
    return (as_prose(play) for key, play in plays if key.partition("/")[0] in sources)


def main(kind: str, folder: Path, word_vectors: Path, target: Path) -> None:
    vocabulary = Vocabulary.load(word_vectors)
    fewest = read_params()["dialogue"]["fewest_spans"]
    target.mkdir(parents=True)
    parts = (part for book in books(kind, folder) for part in tagged(book, vocabulary, fewest))
    for number, part in enumerate(parts):
        part.save(target / f"{number:04}.parquet")


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
