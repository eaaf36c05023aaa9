"""Seed a classifier with the quotations that trigrams attribute, and let it teach itself."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler, normalize
from sklearn.semi_supervised import SelfTrainingClassifier

from quoth.attributors import Choice
from quoth.attributors.trigrams import find_trigrams
from quoth.attributors.words.sage import deviations
from quoth.attributors.words.vectors import read_vectors
from quoth.cast.characters import Cast
from quoth.cast.coreference import likeliest_bearers
from quoth.cast.mentions import find_mentions
from quoth.errors import QuothError
from quoth.language.parsed_book import ParsedBook
from quoth.language.shapes import SPAN_END, SPAN_START

_UNLABELLED = -1


@dataclass(frozen=True)
class WordsAttributor:
    vectors: Path  # in GloVe's text format
    fewest_seeds: int = 15
    threshold: float = 0.9
    rounds: int | None = None  # of self-training; None goes on until nothing is added
    sage_penalty: float | None = 0.5  # None takes the plain average
    inverse_regularisation: float = 0.01
    may_abstain: bool = False  # on all but the seeds, in a book with too few of them

    def attribute(self, parsed: ParsedBook, cast: Cast) -> list[Choice]:
        """A seed keeps its speaker. The rest go to the characters who have enough seeds."""
        seeds = find_seeds(parsed, cast)
        kept = self.kept(seeds)
        candidates = [cast[number] for number in kept]
        choices = [Choice()] * len(parsed.spans)
        if len(kept) > 1:
            choices = [
                Choice(candidates[row.argmax()], float(row.max()), None, candidates)
                for row in self._classify(parsed, seeds, kept)
            ]
        elif parsed.spans and not self.may_abstain:
            raise QuothError(
                f"words needs two characters who are each named as the speaker of "
                f"{self.fewest_seeds} quotations, and {parsed.book.name} has {len(kept)}. "
                "Give a longer book, or leave out --attributor."
            )
        for span, number in seeds.items():
            others = [] if number in kept else [cast[number]]
            choices[span] = Choice(cast[number], 1.0, None, candidates + others)
        return choices

    def kept(self, seeds: dict[int, int]) -> list[int]:
        """Return the places in the cast of those with enough seeds to be learned."""
        counts = Counter(seeds.values())
        return sorted(number for number, count in counts.items() if count >= self.fewest_seeds)

    def _classify(
        self, parsed: ParsedBook, seeds: dict[int, int], kept: list[int]
    ) -> NDArray[np.float64]:
        """Return each span's probability for each kept character."""
        features = self._features(parsed)
        labels = np.array([seeds.get(span, _UNLABELLED) for span in range(len(features))])
        usable = np.isin(labels, [*kept, _UNLABELLED])
        maximum_entropy = LogisticRegression(alpha=1 / self.inverse_regularisation, max_iter=1000)
        yarowsky = SelfTrainingClassifier(maximum_entropy, self.threshold, max_iter=self.rounds)
        classifier = yarowsky if _UNLABELLED in labels else maximum_entropy
        return np.asarray(classifier.fit(features[usable], labels[usable]).predict_proba(features))

    def _features(self, parsed: ParsedBook) -> NDArray[np.float64]:
        """Return each span's weighted average of word vectors."""
        tokens = parsed.tokens
        spoken = np.flatnonzero(tokens.in_speech & ~tokens.shaped(SPAN_START + SPAN_END))
        spans = np.cumsum(tokens.shaped(SPAN_START))[spoken] - 1
        said = [tokens.words[at] for at in spoken.tolist()]
        places = {word: place for place, word in enumerate(dict.fromkeys(said))}
        columns = [places[word] for word in said]
        weights = csr_array(
            (np.ones(len(said)), (spans, columns)), (len(parsed.spans), len(places))
        )
        if self.sage_penalty is not None:
            weights = deviations(weights, self.sage_penalty).maximum(0)
        averages = normalize(weights, "l1") @ read_vectors(self.vectors, list(places))
        return np.asarray(StandardScaler().fit_transform(normalize(averages)))


def find_seeds(parsed: ParsedBook, cast: Cast) -> dict[int, int]:
    """Return, by span, the character whom a trigram names beyond doubt."""
    seeds = {}
    for span, mention in find_trigrams(parsed.tokens, find_mentions(parsed.tokens, cast)).items():
        if len(bearers := likeliest_bearers(mention)) == 1:
            seeds[span] = bearers[0]
    return seeds
