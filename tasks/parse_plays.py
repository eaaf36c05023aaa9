"""Turn each fetched file into TEI, and list what it held or why it was rejected."""

import sys
from pathlib import Path

import polars as pl

from quoth import QuothError, read_plays
from quoth.plays import NotAPlayError
from quoth.plays.tei.writing import write_tei


def main(fetched: Path, target: Path, report: Path) -> None:
    rows: list[tuple[str, int, int, str | None]] = []
    for file in sorted(fetched.glob("*/*")):
        name = file.relative_to(fetched)
        try:
            plays = read_plays(file)
        except QuothError as error:
            print(error, file=sys.stderr)
            reason = error.reason if isinstance(error, NotAPlayError) else str(error)
            rows.append((name.as_posix(), 0, 0, reason))
            continue
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / f"{name}.tei").write_text(write_tei(plays), encoding="utf-8")
        rows.append((name.as_posix(), len(plays), sum(len(one.speeches) for one in plays), None))
    columns = {"file": str, "plays": int, "speeches": int, "rejected": str}
    report.parent.mkdir(exist_ok=True)
    pl.DataFrame(rows, columns, orient="row").write_csv(report)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
