"""What a later release of PDNC adds to the pinned one, and which model may score it."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from filecmp import cmpfiles
from pathlib import Path
from typing import Self

from quoth.corpora.overlap import fingerprint, shares
from quoth.corpora.pdnc import FILES, read_book, read_rows
from quoth.corpora.pdnc_checks import check_novel
from quoth.errors import QuothError
from quoth.evaluation.folds import Fold
from quoth.evaluation.rows import LATER, NEW

_SAME_NOVEL = 0.2  # the share of text in common that marks another name or edition


@dataclass(frozen=True)
class Changed:
    """A new or corrected novel."""

    fold: str
    model: str
    speakers: list[str]  # whom the setting `paper` scores
    keeps_text: bool  # and its cast, so the paper's mentions and chapters still fit


@dataclass(frozen=True)
class Release:
    novels: dict[str, Changed]
    removed: list[str]

    @classmethod
    def compare(
        cls,
        pinned: Path,
        released: Path,
        folds: Mapping[str, Fold],
        speakers: Mapping[str, Sequence[str]],
        fewest_quotes: int,
    ) -> Self:
        """Check each folder of `released` that is in no fold, or is not as it is in `pinned`."""
        names = sorted({file.parent.name for name in FILES for file in released.glob(f"*/{name}")})
        if not names:
            raise QuothError(f"{released.name}/ holds no novels.")
        fold_of = {novel: name for name, fold in folds.items() for novel in fold["novels"]}
        novels = {}
        for name in names:
            same = cmpfiles(pinned / name, released / name, FILES, shallow=False)[0]
            if name in fold_of and len(same) == len(FILES):
                continue
            check_novel(folder := released / name)
            fold = fold_of.get(name) or _fold_of_text(folder, pinned, fold_of)
            novels[name] = Changed(
                fold_of.get(name, NEW),
                folds[fold]["model"],
                list(speakers.get(name) or _main_speakers(folder, fewest_quotes)),
                name in fold_of and {FILES[0], FILES[2]} <= set(same),
            )
        return cls(novels, sorted(fold_of.keys() - set(names)))

    @property
    def speakers(self) -> dict[str, list[str]]:
        return {name: novel.speakers for name, novel in self.novels.items()}

    def listed(self) -> dict[str, list[str]]:
        new = [name for name, novel in self.novels.items() if novel.fold == NEW]
        corrected = [name for name in self.novels if name not in new]
        return {"new": new, "corrected": corrected, "removed": self.removed}

    def save(self, file: Path) -> None:
        file.write_text(json.dumps(asdict(self), indent=2) + "\n", encoding="utf-8")

    @classmethod
    def load(cls, file: Path) -> Self:
        saved = json.loads(file.read_bytes())
        novels = {name: Changed(**novel) for name, novel in saved["novels"].items()}
        return cls(novels, saved["removed"])


def _fold_of_text(folder: Path, pinned: Path, fold_of: Mapping[str, str]) -> str:
    """A renamed novel must not go to a model that trained on it. Any other is a later novel."""

    def runs(novel: Path) -> list[str]:
        return [read_book(novel).text.replace("\n", " ")]

    known = [fingerprint(runs(pinned / name)) for name in fold_of]
    (common,) = shares([fingerprint(runs(folder))], known)
    return list(fold_of.values())[common.argmax()] if common.max() > _SAME_NOVEL else LATER


def _main_speakers(folder: Path, fewest_quotes: int) -> list[str]:
    counts = Counter(row["speaker"] for row in read_rows(folder / FILES[1]))
    return sorted(speaker for speaker, count in counts.items() if count >= fewest_quotes)
