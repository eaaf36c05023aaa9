"""Which parts a mention model has, and how wide they are."""

from dataclasses import dataclass
from pathlib import Path

from quoth.attributors.mention.layer import NarrowLayer
from quoth.attributors.mention.network import MentionNetwork

LAYER, SCORER = "layer.safetensors", "scorer.safetensors"


@dataclass(frozen=True)
class Architecture:
    """The paper fine-tunes its encoder. A `frozen` one is followed by a narrow layer instead."""

    frozen: bool
    layer_width: int
    hidden: int
    dropout: float

    def layer(self, encoder_width: int) -> NarrowLayer:
        return NarrowLayer(encoder_width, self.layer_width, self.dropout)

    def over(self, layer: NarrowLayer) -> MentionNetwork:
        """Return the network that trains `layer`."""
        return MentionNetwork(layer, layer.width, 0, self.hidden, self.dropout)

    def scorer(self, encoder: Path, voice_width: int = 0) -> MentionNetwork:
        """Return all that comes after the frozen parts."""
        if self.frozen:
            return MentionNetwork(None, self.layer_width, voice_width, self.hidden, self.dropout)
        from quoth.attributors.mention.encoder import Encoder  # takes seconds to import

        reader = Encoder.load(encoder)
        return MentionNetwork(reader, reader.width, voice_width, self.hidden, self.dropout)
