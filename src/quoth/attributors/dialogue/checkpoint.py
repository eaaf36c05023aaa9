"""A trained network as torch keeps it."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

import torch

from quoth.attributors.dialogue.network import DialogueNetwork, NetworkConfig
from quoth.attributors.dialogue.vocabulary import Vocabulary


@dataclass(frozen=True)
class Checkpoint:
    vocabulary: Vocabulary
    config: NetworkConfig
    network: DialogueNetwork

    def save(self, path: Path) -> None:
        """Write the file whole or not at all."""
        path.parent.mkdir(parents=True, exist_ok=True)
        state, partial = self.network.state_dict(), path.with_suffix(".partial")
        torch.save((list(self.vocabulary.entries), asdict(self.config), state), partial)
        partial.replace(path)

    @classmethod
    def load(cls, path: Path) -> Self:
        entries, settings, state = torch.load(path, weights_only=True)
        config = NetworkConfig(**settings)
        network = DialogueNetwork(state["reader.tokens.vectors"], config)
        network.load_state_dict(state)
        return cls(Vocabulary(entries), config, network.eval())
