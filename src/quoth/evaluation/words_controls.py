"""Run `words` beside its controls, and mark the rows that its paper scores."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import polars as pl

from quoth.attributors import Attributor, Choice
from quoth.attributors.words.attributor import WordsAttributor, find_seeds
from quoth.cast.characters import Cast
from quoth.corpora.pdnc import Gold, Novel
from quoth.evaluation.predictions import predict_given_cast
from quoth.language.parsed_book import ParsedBook


class Majority:
    """Keeps the seeds, and gives every other span to the character who has the most."""

    def attribute(self, parsed: ParsedBook, cast: Cast) -> list[Choice]:
        seeds = find_seeds(parsed, cast)
        if not seeds:
            return [Choice()] * len(parsed.spans)
        ((leader, _),) = Counter(seeds.values()).most_common(1)
        speakers = (cast[seeds.get(span, leader)] for span in range(len(parsed.spans)))
        return [Choice(speaker, candidates=[speaker]) for speaker in speakers]


def predict_with_controls(
    words: WordsAttributor, novel: Novel, gold: Gold
) -> Iterator[tuple[str, pl.DataFrame]]:
    """Yield each attributor's name and rows. `is_kept` marks a speaker with enough seeds."""
    seeds = find_seeds(ParsedBook.parse(novel.book, novel.spans), novel.cast)
    kept = [novel.cast[number].name for number in words.kept(seeds)]
    marks = {
        "is_seed": pl.Series([span in seeds for span in range(len(novel.spans))]),
        "is_kept": pl.Series([label.speaker in kept for label in gold.labels]),
    }
    attributors: dict[str, Attributor] = {
        "words": words,
        "words-plain": replace(words, sage_penalty=None),
        "words-seeds": replace(words, rounds=0),
        "majority": Majority(),
    }
    for name, attributor in attributors.items():
        yield name, predict_given_cast(attributor, novel, gold).with_columns(**marks)
