import os

import polars as pl
import pytest

from quoth import QuothError
from quoth.shelf import book_names, find_books
from quoth.shelf.dataset import Dataset, attribute

ONE, OTHER = b'"Come in," said Mrs. Grey.', b'"Go away," said Mr. Brown.'


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def add(out, path, data):
    """Return whether there was anything to do."""
    if job := Dataset(out).plan(path, path.stem, data):
        (out / job.target).write_bytes(attribute(job))
    return bool(job)


def rows(out):
    return sorted(pl.read_parquet(out).select("book", "text").rows())


def test_an_edited_book_replaces_its_rows_and_a_moved_one_is_not_done_again(out, tmp_path):
    assert add(out, tmp_path / "emma.txt", ONE)
    assert not add(out, tmp_path / "emma.txt", ONE)
    assert add(out, tmp_path / "emma.txt", OTHER)
    assert not add(out, tmp_path / "moved/emma.txt", OTHER)
    assert rows(out) == [("emma", "Go away,")]


def test_another_book_of_the_same_name_keeps_both_apart(out, tmp_path):
    add(out, tmp_path / "a/book.txt", ONE)
    add(out, second := tmp_path / "b/book.txt", OTHER)
    assert not add(out, second, OTHER)
    assert rows(out) == [(str(second), "Go away,"), ("book", "Come in,")]


@pytest.mark.parametrize(
    "name", ["_a=b*.txt", "..txt", "戦争と平和.txt", os.fsdecode(b"caf\xe9.txt")]
)
def test_any_name_gives_a_plain_file(out, tmp_path, name):
    add(out, tmp_path / name, ONE)
    (file,) = out.iterdir()
    assert file.name.isascii() and file.name[0].isalnum()
    assert len(rows(out)) == 1


def test_a_killed_runs_draft_is_not_read_as_rows(out, tmp_path):
    add(out, tmp_path / "emma.txt", ONE)
    (out / ".quoth-1").mkdir()
    (out / ".quoth-1/half.parquet").write_bytes(b"PAR1")
    Dataset(out)
    assert rows(out) == [("emma", "Come in,")]


def test_a_folder_of_other_data_is_refused(out):
    pl.DataFrame({"a": [1]}).write_parquet(out / "mine.parquet")
    with pytest.raises(QuothError, match="is not quoth's"):
        Dataset(out)


def test_a_worker_with_other_code_refuses(out, tmp_path):
    job = Dataset(out).plan(tmp_path / "emma.txt", "emma", ONE)
    with pytest.raises(QuothError, match="another version"):
        attribute(job._replace(stamp=job.stamp._replace(maker="older")))


def test_a_folder_gives_each_visible_file_once(out, tmp_path):
    for name in ("a/emma.txt", "b/emma.txt", "kim.txt", ".DS_Store", ".git/HEAD", "out/old.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    found = find_books([tmp_path, tmp_path / "a/../kim.txt"], leave_out=[out])
    assert book_names(found) == [str(tmp_path / "a/emma.txt"), str(tmp_path / "b/emma.txt"), "kim"]
