"""Encode each unlabelled novel, for the teachers to label."""

import sys
from pathlib import Path

from quoth import Book
from quoth.attributors.dialogue.teaching import unlabelled
from quoth.attributors.dialogue.vocabulary import Vocabulary
from tasks import read_params

if __name__ == "__main__":
    fetched, word_vectors, target = map(Path, sys.argv[1:])
    vocabulary = Vocabulary.load(word_vectors)
    fewest = read_params()["dialogue"]["fewest_spans"]
    target.mkdir(parents=True)
    for file in sorted(fetched.glob("*/*.txt")):
        for number, part in enumerate(unlabelled(Book.from_file(file), vocabulary, fewest)):
            part.save(target / f"{file.stem}-{number}.parquet")
