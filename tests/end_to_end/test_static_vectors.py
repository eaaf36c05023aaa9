from zipfile import ZipFile

import yaml

from quoth.attributors.words.vectors import read_vectors
from tasks import read_params, static_vectors
from tasks.profile import PROJECT


def test_the_paper_profile_takes_its_vectors_out_of_gloves_archive(tmp_path, monkeypatch):
    vectors = read_params(PROJECT / "profiles/paper.yaml")["words.vectors"]
    (tmp_path / "params.yaml").write_text(yaml.safe_dump({"words": {"vectors": vectors}}))
    with ZipFile(tmp_path / "glove.6B.zip", "w") as archive:
        archive.writestr("glove.6B.50d.txt", "the 1\n")
        archive.writestr("glove.6B.300d.txt", "the 1 2 3\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(static_vectors, "hf_hub_download", lambda _, file, revision: file)
    static_vectors.main(tmp_path / "vectors.txt")
    assert read_vectors(tmp_path / "vectors.txt", ["the"]).tolist() == [[1, 2, 3]]
