import json
import os

import polars as pl
import pytest

from quoth import CastFile, Pin, QuothError
from quoth.shelf.dataset import Dataset, attribute
from quoth.shelf.jobs import Job
from quoth.shelf.listing import list_books

ONE, OTHER = b'"Come in," said Mrs. Grey.', b'"Go away," said Mr. Brown.'


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def plan(out, path, data, cast=None):
    return Dataset(out).plan(Job(*list_books([path]), data, cast))


def add(out, path, data, cast=None):
    """Return whether there was anything to do."""
    if order := plan(out, path, data, cast):
        (out / order.target).write_bytes(attribute(order))
    return bool(order)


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
    order = plan(out, tmp_path / "emma.txt", ONE)
    with pytest.raises(QuothError, match="another version"):
        attribute(order._replace(stamp=order.stamp._replace(maker="older")))


def test_a_new_cast_file_is_obeyed(out, tmp_path):
    add(out, tmp_path / "emma.txt", ONE + b"\n\n" + OTHER)
    cast = CastFile(pins=[Pin("Come in,", "Mr. Brown")])
    assert add(out, tmp_path / "emma.txt", ONE + b"\n\n" + OTHER, cast)
    assert not add(out, tmp_path / "emma.txt", ONE + b"\n\n" + OTHER, cast)
    assert pl.read_parquet(out)["speaker"].to_list() == ["Mr. Brown"] * 2


def test_a_data_set_from_before_cast_files_is_brought_up_to_date(out, tmp_path):
    order = plan(out, tmp_path / "emma.txt", ONE)
    stamp = json.dumps({"book": "emma", "sha256": order.stamp.sha256, "maker": "older"})
    pl.DataFrame({"book": ["emma"]}).write_parquet(out / order.target, metadata={"quoth": stamp})
    assert add(out, tmp_path / "emma.txt", ONE)
    assert rows(out) == [("emma", "Come in,")]
