"""A trained mention model with no voice, for any book."""

import json
import shutil
from collections.abc import Callable
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path
from typing import Self

from safetensors import SafetensorError
from safetensors.torch import load_model

from quoth.attributors import Choice
from quoth.attributors.mention.architecture import LAYER, SCORER, Architecture
from quoth.attributors.mention.batches import Question
from quoth.attributors.mention.choosing import chances, choose
from quoth.attributors.mention.contexts import Context, cut_contexts
from quoth.attributors.mention.encoder import Encoder
from quoth.attributors.mention.frozen import encode, narrow
from quoth.attributors.mention.layer import NarrowLayer
from quoth.attributors.mention.marks import add_marks
from quoth.attributors.mention.network import MentionNetwork
from quoth.cast.characters import Cast
from quoth.cast.coreference import Reference, find_references
from quoth.errors import QuothError
from quoth.language.parsed_book import ParsedBook

Candidates = Callable[[ParsedBook, Cast], list[Reference]]
_SETTINGS, _ENCODER = "mention.json", "encoder"
_CONTEXTS_IN_MEMORY = 256


@dataclass(frozen=True)
class MentionAttributor:
    encoder: Encoder
    layer: NarrowLayer | None  # if the encoder is frozen
    network: MentionNetwork
    window: int
    candidates: Candidates = find_references

    @classmethod
    def load(cls, folder: Path, candidates: Candidates = find_references) -> Self:
        """Load a folder that `assemble` wrote."""
        try:
            settings = json.loads((folder / _SETTINGS).read_bytes())
            architecture = Architecture(**settings["architecture"])
            network = architecture.scorer(folder / _ENCODER)
            load_model(network, folder / SCORER)
            if isinstance(network.reader, Encoder):
                return cls(network.reader, None, network, settings["window"], candidates)
            encoder = Encoder.load(folder / _ENCODER)
            load_model(layer := architecture.layer(encoder.width), folder / LAYER)
        except (OSError, ValueError, SafetensorError) as error:
            raise QuothError(
                f"{folder} is not a whole mention model ({str(error).splitlines()[0]}). Give the "
                "folder that `dvc repro export_mention` writes, models/mention/exported."
            ) from None
        return cls(encoder, layer, network, settings["window"], candidates)

    def attribute(self, parsed: ParsedBook, cast: Cast) -> list[Choice]:
        if not cast or not parsed.spans:
            return [Choice()] * len(parsed.spans)
        remaining = cut_contexts(
            parsed.tokens,
            self.candidates(parsed, cast),
            range(len(parsed.spans)),
            self.encoder.wordpieces,
            self.window,
        )
        choices = []
        while contexts := list(islice(remaining, _CONTEXTS_IN_MEMORY)):
            contexts = self.read(contexts)
            found = chances(self.network, list(map(Question, contexts)))
            choices += [choose(*pair, cast) for pair in zip(contexts, found, strict=True)]
        return choices

    def read(self, contexts: list[Context]) -> list[Context]:
        """Run the frozen parts, if there are any, and return what a scorer takes."""
        if not self.layer:
            return contexts
        marked = add_marks(encode(self.encoder, contexts), contexts, self.encoder.wordpieces)
        return narrow(self.layer, list(marked))


def assemble(
    architecture: Architecture, window: int, encoder: Path, weights: list[Path], target: Path
) -> None:
    """Gather a model in one folder. `weights` are the folders of its layer and its scorer."""
    shutil.copytree(encoder, target / _ENCODER)
    for folder in weights:
        shutil.copytree(folder, target, dirs_exist_ok=True)
    settings = {"version": 1, "window": window, "architecture": asdict(architecture)}
    (target / _SETTINGS).write_text(json.dumps(settings, indent=2), encoding="utf-8")
