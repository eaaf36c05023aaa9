"""What a stage's outputs are made from, as `dvc.yaml` declares it."""

from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import Any, Self

from dvc.dependency import ParamsDependency
from dvc.dvcfile import ProjectFile
from dvc.repo import Repo
from dvc.stage.loader import StageLoader

from tasks import read_params


@dataclass(frozen=True)
class Inputs:
    stage: str
    command: str
    params: dict[str, Any]  # by dotted path
    hashes: dict[str, str]  # of code and data, by path, as in `dvc.lock`

    @classmethod
    def of(cls, root: Path, stage: str, params: dict[str, Any]) -> Self:
        """Return them as they are now. `dvc.lock` is not read: another stage may be writing it."""
        with Repo(str(root)) as repo:
            file = ProjectFile(repo, str(root.resolve() / "dvc.yaml"))
            declared = StageLoader(file, file.contents)[stage]
            paths = [path for dependency in declared.params for path in dependency.params]
            files = [one for one in declared.deps if not isinstance(one, ParamsDependency)]
            return cls(
                stage,
                declared.cmd,
                {path: reduce(dict.__getitem__, path.split("."), params) for path in paths},
                {file.def_path: file.get_hash().value for file in files},
            )

    @classmethod
    def locked(cls, root: Path, stage: str) -> Self:
        """Return them as they were when the stage last ran."""
        entry = read_params(root / "dvc.lock")["stages"][stage]
        hashes = {dependency["path"]: dependency["md5"] for dependency in entry["deps"]}
        return cls(stage, entry["cmd"], entry["params"]["params.yaml"], hashes)

    def changes(self, later: Self) -> list[str]:
        before, after = self.params | self.hashes, later.params | later.hashes
        return [name for name in before | after if before.get(name) != after.get(name)]
