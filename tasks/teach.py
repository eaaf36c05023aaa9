"""Train a teacher on one model's annotated novels, and have it label the unlabelled ones."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from quoth.attributors.dialogue import model
from quoth.attributors.dialogue.examples import Example
from quoth.attributors.dialogue.export import export
from quoth.attributors.dialogue.teaching import labelled
from tasks import read_params
from tasks.train import trained


def main(name: str, prepared: Path, word_vectors: Path, unlabelled: Path, target: Path) -> None:
    params = read_params()["dialogue"]
    with TemporaryDirectory() as folder:
        export(trained(name, prepared, word_vectors, [params["teacher"]]), Path(folder))
        teacher = model.load(Path(folder)).networks
    target.mkdir(parents=True)
    for file in sorted(unlabelled.iterdir()):
        labelled(Example.load(file).grid, teacher, params["sure"]).save(target / file.name)


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
