import pytest

from quoth.attributors.mention.encoder import Encoder
from quoth.voices.uar.encoders import build_tiny


@pytest.fixture(scope="session")
def encoder_folder(tmp_path_factory):
    build_tiny(folder := tmp_path_factory.mktemp("encoder"))
    encoder = Encoder.load(folder)
    encoder.add_markers()
    encoder.save(folder)
    return folder


@pytest.fixture(scope="session")
def encoder(encoder_folder):
    return Encoder.load(encoder_folder)
