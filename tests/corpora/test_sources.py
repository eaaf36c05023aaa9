import shutil
import subprocess

import pytest

from quoth import QuothError
from quoth.corpora.pdnc import FILES
from quoth.corpora.sources import checkout, copy_novels


def commit(repository, text):
    (repository / "novel.txt").write_text(text)
    git = ["git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", text]):
        subprocess.run([*git, *arguments], check=True)
    return subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()


def test_a_checkout_is_the_pinned_commit_and_not_the_newest(tmp_path):
    pinned = commit(tmp_path, "first")
    commit(tmp_path, "second")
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
