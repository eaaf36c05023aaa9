"""Turn an annotated novel into a training example."""

import numpy as np

from quoth.attributors.dialogue.encoding import encode
from quoth.attributors.dialogue.examples import Example
from quoth.attributors.dialogue.grid import NOBODY
from quoth.attributors.dialogue.vocabulary import Vocabulary
from quoth.cast.mentions import find_mentions
from quoth.corpora.pdnc import Gold, Novel
from quoth.language.parsed_book import ParsedBook


def prepare(novel: Novel, gold: Gold, vocabulary: Vocabulary) -> Example:
    """Encode the novel as the command would. A line to several people teaches no addressee."""
    numbers = {character.name: number for number, character in enumerate(novel.cast)}
    speakers = [numbers.get(label.speaker, NOBODY) for label in gold.labels]
    addressees = [
        numbers.get(label.addressees[0], NOBODY) if len(label.addressees) == 1 else NOBODY
        for label in gold.labels
    ]
    parsed = ParsedBook.parse(novel.book, novel.spans)
    grid = encode(parsed, novel.cast, find_mentions(parsed.tokens, novel.cast), vocabulary)
    return Example(grid, np.array(speakers, np.int64), np.array(addressees, np.int64))
