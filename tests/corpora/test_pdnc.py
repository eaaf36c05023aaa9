import ast
import csv

import pytest

from quoth import QuothError
from quoth.book import find_quotations
from quoth.corpora import pdnc

CHARACTERS = """Character ID,Main Name,Aliases,Gender,Category
0,Anne Grey,"{'Anne', '_narr'}",F,major
1,Hugh,['Hugh'],X,minor
2,_group,['_group'],X,minor
"""
QUOTATIONS = """quoteByteSpans,speaker,addressees,quoteType
"[[20, 23]]",_group,[],nan
"[[1, 4], [15, 18]]",Anne ,['Hugh'],Explicit
"""


@pytest.fixture
def folder(tmp_path):
    for name, content in zip(
        pdnc.FILES, ['"Go," I said, "do" "No."', QUOTATIONS, CHARACTERS], strict=True
    ):
        (tmp_path / name).write_text(content)
    return tmp_path


def test_the_cast_leaks_no_label(folder):
    cast = pdnc.read_novel(folder).cast
    assert [(one.names, one.gender, one.narrates) for one in cast] == [
        (("Anne Grey", "Anne"), "female", True),
        (("Hugh",), "unknown", False),
    ]


def test_labels_are_sorted_and_resolved(folder):
    assert [tuple(vars(label).values()) for label in pdnc.read_gold(folder).labels] == [
        ((1, 4), "Anne Grey", "Anne ", ("Hugh",), "explicit"),
        ((15, 18), "Anne Grey", "Anne ", ("Hugh",), "explicit"),
        ((20, 23), "_group", "_group", (), "untyped"),
    ]


def test_a_speaker_outside_the_cast_is_an_error(folder):
    (folder / "quotation_info.csv").write_text(QUOTATIONS.replace("Anne ", "Tom"))
    with pytest.raises(QuothError, match="'Tom', who is not in"):
        pdnc.read_gold(folder)


def test_the_sample_stories_agree_with_their_labels(sample):
    for folder in (sample / "novels").iterdir():
        novel = pdnc.read_novel(folder)
        rows = csv.DictReader((folder / "quotation_info.csv").read_text().splitlines())
        texts = [text for row in rows for text in ast.literal_eval(row["subQuotationList"])]
        assert [novel.book.text[start:end] for start, end in novel.spans] == texts
        assert tuple(find_quotations(novel.book)) == novel.spans
