"""Decide which plays may be trained on, and split them by work."""

from collections.abc import Mapping, Sequence
from hashlib import sha256

import numpy as np
import polars as pl

from quoth.corpora.overlap import Fingerprint, fingerprint, shares
from quoth.plays import Play

# The share of text that two works may have in common by chance or by a passing quotation.
SAME_WORK = 0.02
_SHORTEST = 250  # runs; a shorter text is measured as if it had this many, so chance cannot match


def play_fingerprint(play: Play) -> Fingerprint:
    return fingerprint(speech.text for speech in play.speeches)


def assign(plays: Mapping[str, Play], released: Sequence[pl.DataFrame], seed: int) -> pl.DataFrame:
    """Give each play the split `train`, `val` or `test`, or say why it has none.

    A play is `released` if its text overlaps a work in those sets. Some of those works are whole
    volumes, so the rest of its file and their other editions are too. A `duplicate` overlaps an
    earlier play. The keys are those of `read_parsed`.
    """
    names = list(plays)
    ours = [play_fingerprint(play) for play in plays.values()]
    held_out = pl.concat(released).group_by("work").agg(pl.col("utterances").list.explode())
    held_out = held_out.sort("work")
    theirs = [fingerprint(utterances) for utterances in held_out["utterances"]]
    with_released = shares(ours, theirs, _SHORTEST)
    with_ours = shares(ours, ours, _SHORTEST)
    files = np.array([name.rpartition("/")[0] for name in names])
    in_volume = np.isin(files, files[with_released.max(1) >= SAME_WORK])

    reasons: dict[str, tuple[str, str, float]] = {}
    for name, outer, beside, inner in zip(
        names, with_released, with_ours * in_volume, np.tril(with_ours, -1), strict=True
    ):
        if outer.max() >= SAME_WORK:
            reasons[name] = "released", held_out["work"][int(outer.argmax())], outer.max()
        elif beside.max() >= SAME_WORK:
            reasons[name] = "released", names[beside.argmax()].rpartition("/")[0], beside.max()
        elif inner.max() >= SAME_WORK:
            reasons[name] = "duplicate", names[inner.argmax()], inner.max()
    kept = sorted(
        set(names) - set(reasons), key=lambda one: sha256(f"{seed}{one}".encode()).digest()
    )
    tenth = round(len(kept) / 10)
    splits = dict(zip(kept, ["val"] * tenth + ["test"] * tenth, strict=False))
    return pl.DataFrame(
        [
            (name, play.title, *reasons.get(name, (splits.get(name, "train"), None, None)))
            for name, play in plays.items()
        ],
        {"work": str, "title": str, "split": str, "overlaps": str, "share": float},
        orient="row",
    )
