import unicodedata
from dataclasses import replace
from functools import cached_property

import numpy as np
import pytest

from quoth.language.tokens import Tokens


def test_a_sentence_has_one_shape_a_token(parse):
    tokens = parse('"Come," said old Mrs. Grey.').tokens
    assert tokens.shapes == "|<w,>VwTN."
    assert tokens.words[-3:] == ["mrs", "grey", "."]


@pytest.mark.parametrize(
    "variant",
    [
        "“It isn’t Zoë’s—not yet…” said Mr. O’Neil.",
        "‘It isn’t Zoë’s—_not_ yet . . .’ said Mr O’Neil.",
        '"It isn t Zoe s -- not yet..." said Mr. O\'Neil.',
        unicodedata.normalize("NFD", "“It isn’t Zoë’s—not yet…” said Mr. O’Neil."),
    ],
)
def test_typography_makes_no_difference(parse, variant):
    plain = parse("\"It isn't Zoe's--not yet...\" said Mr. O'Neil.").tokens
    tokens = parse(variant).tokens
    assert (tokens.words, tokens.shapes) == (plain.words, plain.shapes)


def test_a_capital_at_the_start_of_a_sentence_makes_no_name(parse):
    tokens = parse("Presently Bill came. Will you ask Will? Rain, they say, suits Bill.").tokens
    names = [word for word, shape in zip(tokens.words, tokens.shapes, strict=True) if shape == "N"]
    assert names == ["bill", "will", "bill"]


def test_words_are_found_however_they_are_spelled(parse):
    tokens = parse("Zoë ran. ZOE! Then zoe sat.").tokens
    assert tokens.among(["zoe", "absent"]).nonzero()[0].tolist() == [1, 4, 7]
    assert not tokens.among([]).any()


def test_nothing_that_was_read_from_the_old_shapes_outlives_them(parse):
    tokens = parse('"Go," said the Fox.').tokens
    tokens = tokens.with_shapes("|<w,>VDw.")
    kept = [name for name, one in vars(Tokens).items() if isinstance(one, cached_property)]
    for name in kept:
        getattr(tokens, name)
    changed, fresh = tokens.with_shapes("|<w,>VDN."), replace(tokens, shapes="|<w,>VDN.")
    assert changed.name_runs == [(7, 8)]
    for name in kept:
        np.testing.assert_equal(getattr(changed, name), getattr(fresh, name))
