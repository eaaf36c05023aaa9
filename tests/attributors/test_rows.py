import numpy as np
import pytest

from quoth.attributors.dialogue.rows import find_rows


@pytest.mark.parametrize(
    ("paragraphs", "rows"),
    [
        (["It rained.", '"Go."'], ["it rained", "go"]),
        (["Anne said:", '"Go."'], ["anne said go"]),
        (["It rained. Anne said,", '"Go."'], ["it rained", "anne said go"]),
        (['"No." Anne replied', '"Go."'], ["no", "anne replied go"]),
        (['"No," said Anne,', '"Go."'], ["no said anne", "go"]),
        (['"No?" said Anne,', '"Go."'], ["no said anne", "go"]),
        (["Anne said:", "It rained."], ["anne said", "it rained"]),
        (['"Go." ' * 10], ["go " * 7 + "go", "go go"]),
    ],
)
def test_a_row_is_a_paragraph_with_the_sentence_that_leads_into_it(parse, paragraphs, rows):
    tokens = parse(*paragraphs).tokens
    found, words = find_rows(tokens), np.array(tokens.words)
    assert [" ".join(filter(str.isalpha, words[found == row])) for row in np.unique(found)] == rows
    assert found[-1] == len(rows) - 1
