import unicodedata

import pytest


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
