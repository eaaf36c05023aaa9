import os
import shutil

import polars as pl
import pytest

from quoth import CastFile, Pin, QuothError, attribute_books
from quoth.shelf import jobs, pool, run

ONE = '"Come in," said Mrs. Grey.\n\n"No," said Mr. Brown.'
OTHER = '"Go away," said Mr. Brown.'


@pytest.fixture(autouse=True)
def books(tmp_path, monkeypatch):
    """Workers take long to start, so calls are answered here, and the last ends first."""
    monkeypatch.setattr(pool, "answers", lambda calls, _: run._answers_here([*calls][::-1]))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "books"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def put(file, text=ONE):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")
    return file


def attributed(*arguments, format="jsonl", **options):
    outcomes = attribute_books(*arguments, format=format, **options)
    assert [outcome.error for outcome in outcomes] == [None] * len(outcomes)
    return [outcome.book.name for outcome in outcomes if not outcome.was_done_before]


def results(folder):
    """Return the first line of speech in each result."""
    return {
        file.relative_to(folder).as_posix(): pl.read_ndjson(file.read_bytes())["text"][0]
        for file in folder.rglob("*.jsonl")
    }


def test_only_what_has_changed_is_done_again(books, out, monkeypatch):
    emma, kim = put(books / "emma.txt"), put(books / "more/kim.txt")
    both = ["emma.txt", "kim.txt"]
    assert attributed(books, out) == both
    os.utime(emma, (0, 0))
    assert attributed(books, out) == []
    put(kim, OTHER)
    assert attributed(books, out) == ["kim.txt"]
    assert results(out) == {"emma.jsonl": "Come in,", "more/kim.jsonl": "Go away,"}
    (out / "emma.jsonl").unlink()
    put(out / "more/kim.jsonl", "")
    assert attributed(books, out) == both
    assert attributed(books, out, format="csv") == both
    assert attributed(books, out) == []
    assert attributed(books, out, attributor="sieve") == both
    assert attributed(books, out) == both
    monkeypatch.setattr(jobs, "maker", lambda: "newer")
    assert attributed(books, out) == both


def test_each_book_obeys_its_own_cast_file(books, out):
    put(books / "emma.txt"), put(books / "kim.txt")
    attributed(books, out)
    CastFile(pins=[Pin("Come in,", "Mr. Brown")]).save(books / "emma.cast.yaml")
    assert attributed(books, out) == ["emma.txt"]
    speakers = [pl.read_ndjson(out / f"{name}.jsonl")["speaker"][0] for name in ("emma", "kim")]
    assert speakers == ["Mr. Brown", "Mrs. Grey"]
    put(books / "kim.cast.yaml", "pins: [")
    emma, kim = attribute_books(books, out, format="jsonl")
    assert emma.was_done_before and "kim.cast.yaml" in kim.error


def test_a_bad_book_is_named_and_stops_no_other(books, out):
    put(books / "a.pdf", "%PDF-1.7"), put(books / "b.txt")
    seen = []
    bad, good = attribute_books(books, out, progress=lambda *told: seen.append(told))
    assert "a.pdf" in bad.error and bad.files == ()
    assert (good.spans, good.files) == (2, (out / "b.table.txt",))
    assert set(seen) == {(bad, 2), (good, 2)}


@pytest.mark.parametrize(
    ("one", "other", "names"),
    [
        ("emma.txt", "emma.text", ["emma.txt", "emma.text"]),
        ("a/emma.txt", "b/emma.txt", ["a-emma.txt", "b-emma.txt"]),
        ("a/Emma.txt", "b/emma.text", ["Emma.txt", "emma.text"]),
        ("a/c/emma.txt", "b/c/emma.txt", ["emma.txt-1", "emma.txt-2"]),
    ],
)
def test_books_of_one_name_keep_their_own_results(books, out, one, other, names):
    files = [put(books / one), put(books / other, OTHER)]
    expected = {f"{names[0]}.jsonl": "Come in,", f"{names[1]}.jsonl": "Go away,"}
    attributed(files, out)
    assert results(out) == expected
    attributed(files[::-1], out)
    attributed(files[1], out)
    assert results(out) == expected


def test_a_later_run_takes_no_name_that_is_in_use(books, out):
    put(out / "kim.jsonl", '{"text": "Mine"}')
    attributed([put(books / "a/emma.txt"), put(books / "kim.txt")], out)
    attributed(put(books / "b/Emma.txt", OTHER), out)
    assert results(out) == {
        "emma.jsonl": "Come in,",
        "Emma.txt.jsonl": "Go away,",
        "kim.jsonl": "Mine",
        "kim.txt.jsonl": "Come in,",
    }


def test_an_edited_result_is_never_replaced(books, out):
    attributed(put(books / "emma.txt").parent, out)
    put(out / "emma.jsonl", '{"text": "Mine"}')
    assert attributed(books, out) == []
    put(books / "emma.txt", OTHER)
    (outcome,) = attribute_books(books, out, format="jsonl")
    assert "is not as quoth wrote it" in outcome.error
    assert results(out) == {"emma.jsonl": "Mine"}


def test_moved_books_keep_their_results(books, out, tmp_path):
    attributed(put(books / "emma.txt").parent, out)
    moved = books.rename(tmp_path / "moved")
    assert attributed(moved, out) == []
    put(moved / "emma.txt", OTHER)
    assert attributed(moved, out) == ["emma.txt"]
    copies = [shutil.copytree(one, tmp_path / "copy" / one.name) for one in (moved, out)]
    assert attributed(*copies) == []
    assert results(out) == {"emma.jsonl": "Go away,"}


@pytest.mark.parametrize("inside", ["", "results"])
@pytest.mark.parametrize("chosen", ["html", "table", "tei", "booknlp"])
def test_results_among_the_books_replace_none_and_are_not_books(books, inside, chosen):
    page = put(books / "emma.html", content := f"<html><body><p>{OTHER}</p></body></html>")
    put(books / "kim.txt")
    assert attributed(books, books / inside, format=chosen) == ["emma.html", "kim.txt"]
    assert attributed(books, books / inside, format=chosen) == []
    assert page.read_text() == content


def test_another_edition_is_not_replaced(books):
    page = put(books / "emma.html", content := f"<p>{ONE}</p>" * 5)
    with pytest.raises(QuothError, match="may be a book"):
        attribute_books(put(books / "emma.txt"), page)
    assert page.read_text() == content


def test_a_joined_result_among_the_books_is_not_a_book(books):
    put(books / "emma.txt")
    for _ in range(2):
        assert attributed(books, books / "all.txt", format=None) == ["emma.txt"]


def test_csv_in_a_pipe_has_no_byte_order_mark(books, capsys):
    attribute_books(put(books / "emma.txt"), "-", format="csv")
    assert capsys.readouterr().out.startswith("book,start,")


def test_a_killed_runs_draft_is_cleared_away(books, out):
    attributed(put(books / "emma.txt").parent, out)
    put(out / ".quoth-1/emma.jsonl", "{")
    attributed(books, out)
    assert sorted(file.name for file in out.iterdir()) == [".quoth.db", "emma.jsonl"]


def test_two_runs_do_not_share_a_folder(books, out):
    put(books / "emma.txt")
    with pytest.raises(QuothError, match="Another run"):
        attribute_books(books, out, progress=lambda *_: attribute_books(books, out))


def test_a_name_need_not_be_unicode(books, out):
    put(books / os.fsdecode(b"caf\xe9.txt"))
    assert len(attributed(books, out, format="parquet")) == 1
    assert attributed(books, out, format="parquet") == []


@pytest.mark.parametrize(
    ("name", "read"),
    [("a.jsonl", pl.read_ndjson), ("a.csv", pl.read_csv), ("a.parquet", pl.read_parquet)],
)
def test_rows_are_joined_in_the_order_given(books, tmp_path, name, read):
    files = [put(books / "z.txt"), books / "absent.txt", put(books / "a.txt", OTHER)]
    attribute_books(files, tmp_path / name)
    assert read(tmp_path / name)["book"].to_list() == ["z", "z", "a"]


@pytest.mark.parametrize(
    ("output", "options", "message"),
    [
        ("all.html", {}, "html holds one book, and there are 2"),
        ("out", {"format": "script", "doubtful": True}, "Leave out --doubtful"),
        ("out", {"cast": "absent.yaml"}, "absent.yaml"),
        ("out", {"workers": 0}, "at least 1"),
        ("all.xlsx", {}, "writes no .xlsx"),
        ("books/kim.txt", {}, "gave as input"),
        ("books/kim.cast.yaml", {"format": "csv"}, "gave as input"),
    ],
)
def test_a_run_that_cannot_be_done_writes_nothing(books, tmp_path, output, options, message):
    files = [put(books / name) for name in ("emma.txt", "kim.cast.yaml", "kim.txt")]
    with pytest.raises(QuothError, match=message):
        attribute_books(books, output, **options)
    assert sorted(tmp_path.rglob("*")) == [books, *files]
    assert {file.read_text() for file in files} == {ONE}
