import numpy as np
import polars as pl
import pytest
from sklearn.metrics import roc_auc_score

from quoth.evaluation.play_parser import compare
from quoth.evaluation.verification import mean_auc, verify
from quoth.plays.text import parse_plays
from quoth.voices.collections import SCHEMA, of_equal_size, with_single_targets
from quoth.voices.length import Length


class Angles:
    """Reads each utterance as an angle."""

    def embed(self, collections):
        angles = np.array([float(said[0]) for said in collections])
        return np.stack([np.cos(angles), np.sin(angles)], 1)


def table(*rows):
    return pl.DataFrame(list(rows), SCHEMA, orient="row")


def test_auc_agrees_with_scikit_learn_on_several_targets_and_ties():
    targets = {"A": ["0.1", "0.7", "0.4"], "B": ["0.4", "0.2", "0.9"]}
    rows = [("w", 0, name, "target", said) for name, said in targets.items()]
    collections = with_single_targets(table(("w", 0, "A", "query", ["0"]), *rows))
    expected = roc_auc_score([1, 1, 1, 0, 0, 0], [-0.1, -0.7, -0.4, -0.4, -0.2, -0.9])
    assert mean_auc(Angles(), collections) == pytest.approx(expected * 100)


def test_queries_are_averaged_within_a_work_and_never_meet_another_segment():
    def segment(work, number, query):
        sides = [("A", "query", [query]), ("A", "target", ["0"]), ("B", "target", ["1"])]
        return [(work, number, *side) for side in sides]

    collections = table(*segment("x", 0, "0"), *segment("x", 1, "1"), *segment("y", 0, "0"))
    assert verify(Angles(), collections).drop("form").rows() == [("x", 50, 2), ("y", 100, 1)]
    assert mean_auc(Angles(), collections) == 75


def test_equal_sizes_close_the_leak_that_length_finds():
    sizes = {"A": 9, "B": 30, "C": 100, "D": 3}
    collections = table(
        *(
            ("w", 0, name, side, ["Yes."] * sizes[name])
            for name in sizes
            for side in ["query", "target"]
        )
    )
    assert mean_auc(Length(), collections) == 100
    assert set((equal := of_equal_size(collections, 8))["character"]) == {"A", "B", "C"}
    assert mean_auc(Length(), equal) == 50


def test_the_parser_score_counts_lost_speeches_and_wrong_speakers(sample):
    text = (sample / "plays/the-toll-gate.txt").read_text()
    spoiled = text.replace("KEEPER. I have", "PEDLAR. I have").replace("KEEPER. What", "[What")
    (gold,), (parsed,) = parse_plays(text), parse_plays(spoiled)
    assert compare(parsed, gold, spoiled) == (16, 16, 15, 14)
