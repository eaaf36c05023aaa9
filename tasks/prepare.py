"""Encode each annotated novel as a training example."""

import sys
from pathlib import Path

from quoth.attributors.dialogue.preparation import prepare
from quoth.attributors.dialogue.vocabulary import Vocabulary
from quoth.corpora.pdnc import read_gold, read_novel

if __name__ == "__main__":
    corpus, word_vectors, target = map(Path, sys.argv[1:])
    vocabulary = Vocabulary.load(word_vectors)
    target.mkdir(parents=True)
    for folder in corpus.iterdir():
        example = prepare(read_novel(folder), read_gold(folder), vocabulary)
        example.save(target / f"{folder.name}.parquet")
