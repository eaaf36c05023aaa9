"""Load an attributor by its name. Each one's libraries are imported only when it is asked for."""

import os
from enum import StrEnum
from pathlib import Path

from quoth.attributors import Attributor
from quoth.errors import QuothError

RUN_BOOKNLP = "booknlp"


class AttributorName(StrEnum):
    DIALOGUE = "dialogue"
    MENTION = "mention"
    WORDS = "words"
    SIEVE = "sieve"


def load_attributor(
    name: str,
    model: str | os.PathLike[str] | None = None,
    mentions: str | os.PathLike[str] | None = None,
) -> Attributor:
    """Return `dialogue`, `mention`, `words` or `sieve`, or raise `QuothError` with what it needs.

    `model` is a trained model's folder, or the word vectors of `words`. `mentions` gives `mention`
    BookNLP's candidates: a folder of its output, or `"booknlp"` to run it.
    """
    if mentions is not None and name != AttributorName.MENTION:
        raise QuothError(f"{name} finds its own mentions. Leave out --mentions.")
    path = None if model is None else Path(model)
    try:
        match name:
            case AttributorName.DIALOGUE:
                return _dialogue(path)
            case AttributorName.MENTION:
                return _mention(path, mentions)
            case AttributorName.WORDS:
                return _words(path)
            case AttributorName.SIEVE:
                return _sieve(path)
    except ModuleNotFoundError as error:
        raise QuothError(
            f"{name} needs {error.name}. In quoth's folder, run: pip install '.[pipeline]'"
        ) from None
    raise QuothError(f"There is no attributor {name!r}. Choose {', '.join(AttributorName)}.")


def model_name(attributor: Attributor) -> str:
    """Return a name such as `dialogue 5f3a09c1`, with the checksum of any weights that have one."""
    name = type(attributor).__name__.removesuffix("Attributor").lower()
    return f"{name} {getattr(attributor, 'checksum', '')}".strip()


def _dialogue(folder: Path | None) -> Attributor:
    from onnxruntime.capi import onnxruntime_pybind11_state as errors

    from quoth.attributors.dialogue import model

    if folder is None:
        return model.shipped()
    try:
        return model.load(folder)
    except (
        OSError,
        errors.Fail,
        errors.InvalidArgument,
        errors.InvalidProtobuf,
        errors.NoSuchFile,
    ):
        raise QuothError(
            f"{folder} is not a whole dialogue model. Leave out --model, or give a folder that "
            "the pipeline's export stage wrote."
        ) from None


def _mention(folder: Path | None, mentions: str | os.PathLike[str] | None) -> Attributor:
    if folder is None:
        raise QuothError(
            "mention needs the pipeline extra and a trained model. In quoth's folder, run "
            "`dvc repro export_mention`, then pass --model models/mention/exported."
        )
    from transformers.utils.logging import disable_progress_bar

    from quoth.attributors.mention import booknlp
    from quoth.attributors.mention.attributor import MentionAttributor

    disable_progress_bar()  # type: ignore[no-untyped-call]
    if mentions is None:
        return MentionAttributor.load(folder)
    source = booknlp.run if mentions == RUN_BOOKNLP else booknlp.Output(Path(mentions))
    return MentionAttributor.load(folder, source)


def _words(vectors: Path | None) -> Attributor:
    if vectors is None:
        raise QuothError(
            "words needs the pipeline extra and word vectors. Pass --model with a file in GloVe's "
            "text format, such as glove.6B.300d.txt or what `dvc repro static_vectors` writes."
        )
    if not vectors.is_file():
        raise QuothError(f"{vectors} is not a file. Give word vectors in GloVe's text format.")
    from quoth.attributors.words.attributor import WordsAttributor

    return WordsAttributor(vectors)


def _sieve(model: Path | None) -> Attributor:
    if model is not None:
        raise QuothError("sieve is a set of rules, and has no model. Leave out --model.")
    from quoth.attributors.sieve import SieveAttributor

    return SieveAttributor()
