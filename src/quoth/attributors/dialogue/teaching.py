"""Label books that no one has annotated: by their speech tags, or by a trained model.

Training hides many of those tags. So a model learns from far more conversations than PDNC has.
"""

from collections.abc import Iterator

import numpy as np

from quoth.attributors.dialogue.encoding import encode
from quoth.attributors.dialogue.examples import Example
from quoth.attributors.dialogue.grid import Grid
from quoth.attributors.dialogue.habits import guess
from quoth.attributors.dialogue.reading import Networks, average, read
from quoth.attributors.dialogue.vocabulary import Vocabulary
from quoth.book import Book
from quoth.book.quotations import find_speech
from quoth.cast.casting import Casting, parse
from quoth.cast.mentions import find_mentions


def tagged(book: Book, vocabulary: Vocabulary, fewest_spans: int) -> Iterator[Example]:
    """Encode each part of a book as the command would, with the cast that it finds."""
    speech = find_speech(book)
    parsed = parse(book, speech.spans, None)
    casting = Casting.find(parsed)
    casting = casting.narrated(casting.find_narrations(parsed, speech.tale), ())
    for part, cast in casting.parts(parsed):
        if cast and len(part.spans) >= fewest_spans:
            mentions = find_mentions(part.tokens, cast)
            yield Example.from_tags(encode(part, cast, mentions, vocabulary))


def labelled(grid: Grid, teacher: Networks, sure: float) -> Example:
    """Keep the answers whose chance is over `sure`."""
    runs = average(read(grid, teacher))
    return Example(grid, *np.concatenate([guess(*run, sure) for run in runs]).T)
