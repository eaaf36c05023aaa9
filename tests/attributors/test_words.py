from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import logsumexp

from quoth import QuothError
from quoth.attributors.words.attributor import WordsAttributor, find_seeds
from quoth.attributors.words.sage import deviations
from quoth.attributors.words.vectors import read_vectors, write_vectors
from quoth.cast.characters import Character

CAST = (Character("Anne Grey", ("Anne",)), Character("Hugh Grey", ("Hugh",)), Character("Tom"))
MEANINGS = {
    "roses": [1, 0, 0],
    "tulips": [1, 0, 1],
    "lilies": [0.2, 0.3, 1],
    "boats": [0, 1, 0],
    "ships": [0, 1, 0.1],
}


@pytest.fixture
def words(tmp_path):
    write_vectors(tmp_path / "vectors.txt", MEANINGS.items())
    return WordsAttributor(tmp_path / "vectors.txt", fewest_seeds=3, inverse_regularisation=10)


def talk(parse, *more):
    seeds = ['"Roses," said Anne.', '"Boats," said Hugh.'] * 3
    return parse("There sat Anne, Hugh and Tom.", *seeds, *more)


@pytest.mark.parametrize("penalty", [0.1, 0.5, 1.5])
def test_sage_reaches_the_optimum_that_a_general_solver_finds(penalty):
    counts = np.random.default_rng(0).poisson(np.geomspace(6, 0.2, 12), (5, 12)).astype(float)
    counts[0] += 1
    background = np.log(counts.sum(0) / counts.sum())
    found = deviations(csr_array(counts), penalty).toarray()
    for row, own in zip(counts, found, strict=True):

        def cost(parts, row=row):
            logits = background + parts[:12] - parts[12:]
            return row.sum() * logsumexp(logits) - row @ logits + penalty * parts.sum()

        best = minimize(cost, np.zeros(24), bounds=[(0, None)] * 24, tol=1e-13).x
        # With few words, adding a constant to all can cost nothing, so compare differences.
        gaps = (own - best[:12] + best[12:])[row > 0]
        assert np.ptp(gaps) < 0.01


def test_a_seed_needs_a_name_that_one_character_bears(parse):
    parsed = parse("So Anne met Mr. Grey.", '"A," said Anne.', '"B," said Grey.', '"C," she said.')
    assert find_seeds(parsed, CAST) == {0: 0}


def test_like_words_go_to_their_speaker_and_a_rare_seed_keeps_its_own(parse, words):
    choices = words.attribute(talk(parse, '"Ships."', '"Tulips."', '"Roses," said Tom.'), CAST)
    assert [choice.speaker for choice in choices[-3:]] == [CAST[1], CAST[0], CAST[2]]
    assert list(choices[-2].candidates) == list(CAST[:2])


def test_self_training_learns_from_its_own_answers(parse, words):
    parsed = talk(parse, *['"Tulips."'] * 6, '"Lilies."')
    taught = words.attribute(parsed, CAST)[-1]
    untaught = replace(words, rounds=0).attribute(parsed, CAST)[-1]
    assert taught.speaker == CAST[0]
    assert taught.confidence > untaught.confidence


def test_a_book_with_too_few_seeds_says_so_or_abstains(parse, words):
    parsed, strict = talk(parse, '"Ships."'), replace(words, fewest_seeds=4)
    with pytest.raises(QuothError, match="two characters"):
        strict.attribute(parsed, CAST)
    choices = replace(strict, may_abstain=True).attribute(parsed, CAST)
    assert [choice.speaker for choice in choices[-2:]] == [CAST[1], None]


@pytest.mark.parametrize(
    "saved",
    [
        b"the 1 2\ncat 3 4\n",
        b"\xef\xbb\xbfthe 1 2 \r\ncat 3 4",
        b"2 2\nthe 1 2\ncat 3 4\n",  # word2vec's and fastText's header
        b"the 1 2\n. . . 5 6\ncat 3 4\ncat flap 7 8\n",  # GloVe 840B's phrases
    ],
)
def test_vectors_are_read_as_they_are_published(tmp_path, saved):
    (tmp_path / "vectors").write_bytes(saved)
    table = read_vectors(tmp_path / "vectors", ["cat", ".", "2", "the"])
    assert table.tolist() == [[3, 4], [0, 0], [0, 0], [1, 2]]


@pytest.mark.parametrize("saved", [b"", b"PK\x03\x04\xff\xfe", b"the cat sat\n"])
def test_other_files_are_not_vectors(tmp_path, saved):
    (tmp_path / "vectors").write_bytes(saved)
    with pytest.raises(QuothError, match="GloVe's text format"):
        read_vectors(tmp_path / "vectors", ["the"])
