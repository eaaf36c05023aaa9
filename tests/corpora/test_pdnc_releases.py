import shutil
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from quoth import QuothError
from quoth.corpora.pdnc import FILES, read_gold
from quoth.corpora.pdnc_checks import check_novel
from quoth.corpora.pdnc_releases import Changed, Release

TEXT, QUOTES, CAST = FILES
FOLDS = {
    "0": {"model": "0", "novels": ["TheFerry", "TheLighthouse"]},
    "1": {"model": "1", "novels": ["TheClockmaker"]},
    "second": {"model": "0", "novels": ["TheSignalBox"]},
}


@pytest.fixture
def novels(sample, tmp_path):
    return shutil.copytree(sample / "novels", tmp_path / "data")


def edit(file, old, new):
    assert old in file.read_bytes()
    file.write_bytes(file.read_bytes().replace(old, new, 1))


def test_a_release_is_sorted_into_new_corrected_and_removed(sample, novels):
    edit(novels / "TheFerry" / QUOTES, b"Explicit", b"Implicit")
    edit(novels / "TheLighthouse" / CAST, b",F,", b",U,")
    (novels / "TheClockmaker").rename(novels / "TheWatchmaker")
    release = Release.compare(sample / "novels", novels, FOLDS, {"TheFerry": ["Odile Marsh"]}, 2)
    assert release.listed() == {
        "new": ["TheOrchard", "TheWatchmaker"],
        "corrected": ["TheFerry", "TheLighthouse"],
        "removed": ["TheClockmaker"],
    }
    assert release.novels["TheFerry"] == Changed("0", "0", ["Odile Marsh"], keeps_text=True)
    assert not release.novels["TheLighthouse"].keeps_text
    assert release.novels["TheOrchard"].model == "0"
    assert release.novels["TheWatchmaker"].model == "1"  # model 0 trained on it


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        (QUOTES, b'"[[209, 226]]"', b"[[209, 226]]", "row 1 is malformed: it has more or fewer"),
        (QUOTES, b'226]]"', b"226]]", "quotation_info.csv is malformed"),
        (QUOTES, b"[[209, 226]]", b"[[209, 226]", "row 1 is malformed: quoteByteSpans is not"),
        (QUOTES, b"[[209, 226]]", b"[[209]]", "row 1 is malformed"),
        (QUOTES, b"speaker", b"who", "has no column speaker"),
        (QUOTES, b"Odile Marsh", b"Someone", "names the speaker 'Someone'"),
        (CAST, b"'Odile'", b"7", "character_info.csv, row 1 is malformed: Aliases"),
        (TEXT, b"CHAPTER I", b"A Preface\n\nCHAPTER I", "does not have its words from 209"),
        (TEXT, b"CHAPTER", b"CH\xc2PTER", "novel_text.txt is malformed"),
    ],
)
def test_a_fault_is_named_with_its_file(novels, name, old, new, message):
    edit(novels / "TheFerry" / name, old, new)
    with pytest.raises(QuothError, match=message):
        check_novel(novels / "TheFerry")


def test_a_novel_without_its_text_is_broken_and_not_removed(sample, novels):
    (novels / "TheFerry" / TEXT).unlink()
    with pytest.raises(QuothError, match=r"TheFerry/novel_text\.txt is missing"):
        Release.compare(sample / "novels", novels, FOLDS, {}, 2)


def test_tables_that_a_spreadsheet_saved_read_the_same(sample, novels):
    for file in (novels / "TheFerry").glob("*.csv"):
        file.write_text(file.read_text(encoding="utf-8"), encoding="utf-8-sig", newline="\r\n")
    check_novel(novels / "TheFerry")
    assert read_gold(novels / "TheFerry") == read_gold(sample / "novels/TheFerry")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from([QUOTES, CAST]),
    st.floats(0, 1),
    st.integers(0, 20),
    st.text("\"',[]{}\n\0 019a-", max_size=3),
)
def test_any_damage_is_refused_or_leaves_usable_labels(sample, novels, name, place, cut, added):
    folder = shutil.copytree(sample / "novels/TheFerry", novels / "TheFerry", dirs_exist_ok=True)
    table = (folder / name).read_text(encoding="utf-8")
    at = int(place * len(table))
    (folder / name).write_text(table[:at] + added + table[at + cut :], encoding="utf-8")
    with suppress(QuothError):
        check_novel(folder)
        text = (folder / TEXT).read_text(encoding="utf-8")
        assert all(text[slice(*label.span)].strip() for label in read_gold(folder).labels)
