import pytest

from quoth.corpora.dramacv.instances import for_testing, whole_collections
from quoth.plays import read_plays
from quoth.voices.uar.encoders import build_tiny


@pytest.fixture(scope="session")
def encoder(tmp_path_factory):
    build_tiny(folder := tmp_path_factory.mktemp("encoder"))
    return str(folder)


@pytest.fixture(scope="session")
def plays(sample):
    parsed = {file.stem: read_plays(file)[0] for file in sorted(sample.glob("plays/*.txt"))}
    return whole_collections(parsed, "play")


@pytest.fixture(scope="session")
def halves(plays):
    return for_testing(plays, seed=0)
