"""Embed every scored span, and each character from gold and from predicted explicit speech."""

import sys
from pathlib import Path

import polars as pl

from quoth.attributors.mention.experiment import GOLD, PREDICTED
from quoth.attributors.mention.prepared import Prepared
from quoth.attributors.mention.voices import VoiceVectors
from quoth.voices import Voice
from tasks import read_params
from tasks.voices import attributes, make_voice, voice_entries


def embed_novel(
    voice: Voice, labels: Path, novel: str, unvoiced: pl.DataFrame, target: Path
) -> None:
    """`unvoiced` holds the answers of `mention` with no voice."""
    prepared = Prepared.load(labels, novel)
    speakers = {
        GOLD: prepared.rows["speaker"],
        PREDICTED: unvoiced.filter(attributor="mention", novel=novel)["guess"],
    }
    for setting, by in speakers.items():
        VoiceVectors.embed(
            voice,
            prepared.explicit_speech(by.to_list()),
            prepared.rows["text"].to_list(),
            read_params()["mention"]["voice_width"],
        ).save(target / f"{novel}.{setting}.safetensors")


def main(name: str, labels: Path, unvoiced: Path, target: Path) -> None:
    params = read_params()
    entry = voice_entries(params)[name]
    target.mkdir(parents=True)
    if not attributes(entry) or (voice := make_voice(entry)) is None:
        return
    for fold in params["folds"].values():
        predicted = pl.read_parquet(unvoiced / fold["model"] / "rows.parquet")
        for novel in fold["novels"]:
            embed_novel(voice, labels, novel, predicted, target)


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
