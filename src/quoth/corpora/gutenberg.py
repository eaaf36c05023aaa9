"""Choose plays from Project Gutenberg's catalogue."""

from pathlib import Path

import polars as pl

_DRAMA = r"(?i)\b(?:dramas?|plays|tragedies|comedies|farces|melodramas?)\b"
_ABOUT_DRAMA = r"(?i)history and criticism|technique|adaptations|bibliography|stories, plots"


def english_drama(catalogue: Path) -> list[str]:
    """Return the ids of the plays in `pg_catalog.csv` that were written in English."""
    books = pl.read_csv(catalogue, infer_schema=False).fill_null("")
    subjects = pl.col("Subjects")
    return books.filter(
        pl.col("Type") == "Text",
        pl.col("Language") == "en",
        subjects.str.contains(_DRAMA),
        ~subjects.str.contains(_ABOUT_DRAMA),
        ~subjects.str.contains("Translations (?:into|from)"),
        ~pl.col("Authors").str.contains("[Translator]", literal=True),
    )["Text#"].to_list()
