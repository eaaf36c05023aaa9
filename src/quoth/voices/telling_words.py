"""The words that set one character's speech apart from the others'."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping

from quoth.language.lexicon import ARTICLES, FUNCTION_WORDS, PREPOSITIONS, TITLES

_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")
_INNER_CAPITAL = re.compile(r"(?:(?<=[a-z,;] )|(?<=Mr\. )|(?<=Mrs\. ))[A-Z][^\W\d_]+")
_PRIOR_WORDS = 500
_LEAST_SCORE = 1.0  # standard errors


def telling_words(speech: Mapping[str, Iterable[str]], most: int) -> dict[str, tuple[str, ...]]:
    """Rank words by log odds over their standard error, with a prior from the whole work
    (Monroe, Colaresi and Quinn 2008). Names are left out: they tell who is being spoken of.
    """
    texts = {name: "\n".join(said).replace("’", "'") for name, said in speech.items()}
    counts = {name: Counter(_WORD.findall(text.lower())) for name, text in texts.items()}
    everyone = Counter[str]()
    for own in counts.values():
        everyone.update(own)
    capitals = Counter(word.lower() for word in _INNER_CAPITAL.findall("\n".join(texts.values())))
    names = {word for word, count in capitals.items() if count * 3 > everyone[word]}
    names |= set(_WORD.findall(" ".join(speech).lower()))
    names = names - TITLES.keys() - FUNCTION_WORDS - PREPOSITIONS - ARTICLES | {"mr", "mrs"}
    total = everyone.total()
    weight = min(_PRIOR_WORDS, total / 10)

    def ranked(own: Counter[str]) -> tuple[str, ...]:
        size, scores = own.total(), {}
        for word, count in own.items():
            if count > 1 and word.removesuffix("'s") not in names:
                prior = weight * everyone[word] / total
                mine, theirs = count + prior, everyone[word] - count + prior
                rates = mine / (size + weight), theirs / (total - size + weight)
                scores[word] = math.log(rates[0] / rates[1]) / math.sqrt(1 / mine + 1 / theirs)
        best = sorted(scores, key=lambda word: -scores[word])[:most]
        return tuple(word for word in best if scores[word] > _LEAST_SCORE)

    return {name: ranked(own) for name, own in counts.items()}
