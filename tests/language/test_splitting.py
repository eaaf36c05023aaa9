from hypothesis import given
from hypothesis import strategies as st

from quoth.language.splitting import TOKEN, split_tokens

PIECES = st.sampled_from([*" \n\t\u00a0.,-—'’\"é7", "Mr.", "Anne", "s", "the ", ". ", " - ", "R2"])


@given(st.lists(PIECES, max_size=40).map("".join))
def test_tokens_are_those_that_the_pattern_finds_in_the_whole_text(text):
    starts, forms, spellings = split_tokens(text)
    expected = [(token.start() - 1, token[0]) for token in TOKEN.finditer(f"\n{text}\n")]
    assert list(zip(starts, map(spellings.__getitem__, forms), strict=True)) == expected
    assert len(spellings) == len(set(spellings))
