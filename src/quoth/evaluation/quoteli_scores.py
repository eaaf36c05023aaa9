"""Table 1 of "The Words Themselves", for every attributor that read QuoteLi."""

import polars as pl
from sklearn.metrics import precision_recall_fscore_support

from quoth.evaluation.rows import QUOTELI

_SPAN = ["novel", "start"]


def score(judged: pl.DataFrame) -> pl.DataFrame:
    """Return the rows of `reports/quoteli.csv`, in percent, with classes weighted by their size.

    `spans` is `all`; `subset`, for the speakers that `words` keeps; `unseeded`, for that less its
    seeds; or the name of a file, where a novel has several.
    """
    every = judged.filter(fold=QUOTELI, setting="all", voice="none")
    seeds = every.filter(attributor="words").select(*_SPAN, "is_kept", "is_seed")
    files = every.filter(attributor="dialogue").select(*_SPAN, "file")
    rows = every.drop("is_kept", "is_seed", "file").join(seeds, on=_SPAN).join(files, on=_SPAN)
    scores = []
    for (attributor, novel), own in sorted(
        rows.partition_by("attributor", "novel", as_dict=True).items()
    ):
        parts = {
            "all": own,
            "subset": own.filter("is_kept"),
            "unseeded": own.filter("is_kept", is_seed=False),
        }
        if len(names := own["file"].unique().sort()) > 1:
            parts |= {name: own.filter(file=name) for name in names}
        scores += [
            {"attributor": attributor, "novel": novel, "spans": name, **_measures(part, len(own))}
            for name, part in parts.items()
            if len(part)
        ]
    return pl.DataFrame(scores)


def _measures(rows: pl.DataFrame, total: int) -> dict[str, float]:
    precision, recall, f1, _ = precision_recall_fscore_support(
        rows["speaker"].to_list(),
        rows["guess"].fill_null("").to_list(),
        average="weighted",
        zero_division=0,
    )
    shares = {
        "coverage": len(rows) / total,
        "precision": precision,
        "recall": recall,
        "f1": f1,
        "accuracy": rows["correct"].sum() / len(rows),
    }
    return {"quotes": len(rows)} | {name: 100 * value for name, value in shares.items()}
