"""Train the dialogue networks on speech tags alone. Every fold's model starts from the result."""

import sys
from pathlib import Path

from quoth.attributors import dialogue
from quoth.attributors.dialogue.checkpoint import Checkpoint
from quoth.attributors.dialogue.examples import Example
from quoth.attributors.dialogue.network import NetworkConfig
from quoth.attributors.dialogue.pretrained import WordVectors
from quoth.attributors.dialogue.training import untrained
from tasks import read_params
from tasks.phases import run_phase
from tasks.resuming import resume_file


def main(word_vectors: Path, tagged: Path, target: Path) -> None:
    params = read_params()["dialogue"]
    files = sorted(tagged.glob("*/*"))
    books = list(map(Example.load, files))
    vocabulary, vectors = WordVectors.load(word_vectors)
    config = NetworkConfig(**params["network"])
    model = Checkpoint(vocabulary, config, untrained(vectors, config, params["training"]["seed"]))

    code = sorted(Path(dialogue.__file__).parent.glob("*.py"))
    inputs = [*files, *sorted(word_vectors.iterdir()), *code]
    rates = params["pretraining"]["learning_rates"]
    saves = [resume_file([params, done], inputs) for done in range(len(rates))]
    for seed, (rate, saved) in enumerate(zip(rates, saves, strict=True)):
        if saved.exists():
            model = Checkpoint.load(saved)
            continue
        settings = params["pretraining"]["phase"] | {"seed": seed, "learning_rate": rate}
        run_phase(model.network, settings, taught=books)
        model.save(saved)
    model.save(target)
    for saved in saves:
        saved.unlink()


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
