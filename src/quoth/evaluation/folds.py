"""Which novels each model may train on."""

from collections.abc import Mapping
from typing import TypedDict

EVERY_NOVEL = "all"


class Fold(TypedDict):
    """Some test novels, and the model that reads them."""

    model: str
    novels: list[str]


def training_novels(folds: Mapping[str, Fold], model: str) -> list[str]:
    """Return the other models' own folds. A fold that borrows a model trains only `all`."""
    return sorted(
        novel
        for name, fold in folds.items()
        if model == EVERY_NOVEL or name == fold["model"] != model
        for novel in fold["novels"]
    )
