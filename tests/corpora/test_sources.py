import shutil

import pytest

from quoth import QuothError
from quoth.corpora.pdnc import FILES
from quoth.corpora.sources import checkout, copy_novels, newest_commit


def test_a_checkout_is_the_pinned_commit_and_not_the_newest(tmp_path, commit):
    (tmp_path / "novel.txt").write_text("first")
    pinned = commit(tmp_path)
    (tmp_path / "novel.txt").write_text("second")
    commit(tmp_path)
    with checkout(tmp_path.as_uri(), pinned) as folder:
        assert (folder / "novel.txt").read_text() == "first"


def test_a_failed_fetch_names_the_remedy(tmp_path):
    with pytest.raises(QuothError, match="QUOTH_MIRROR"), checkout(tmp_path.as_uri(), "0" * 40):
        pass


def test_a_changed_or_incomplete_copy_is_refused_whole(sample, tmp_path):
    source, target = shutil.copytree(sample / "novels", tmp_path / "source"), tmp_path / "target"
    with pytest.raises(QuothError, match="have the checksum"):
        copy_novels(source, FILES, target, checksum="0" * 64)
    (source / "TheOrchard" / FILES[1]).unlink()
    with pytest.raises(QuothError, match="is missing"):
        copy_novels(source, FILES, target)
    assert not target.exists()


def test_the_newest_commit_is_asked_for_without_a_fetch(tmp_path, commit):
    with pytest.raises(QuothError, match="Cannot ask"):
        newest_commit(str(tmp_path))
    (tmp_path / "novel.txt").touch()
    assert commit(tmp_path) == newest_commit(str(tmp_path))


def test_a_link_in_a_repository_brings_in_no_local_file(tmp_path, commit):
    (private := tmp_path / "private.txt").write_text("not for the data set")
    (upstream := tmp_path / "upstream").mkdir()
    (upstream / "novel.txt").symlink_to(private)
    with checkout(str(upstream), commit(upstream)) as folder:
        assert (folder / "novel.txt").read_text() == str(private)
