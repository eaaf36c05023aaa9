"""Score the plays parsed from text against those that also came as TEI."""

import sys
from pathlib import Path

from quoth.corpora.parsed_plays import read_parsed
from quoth.evaluation.play_parser import score_pairs
from tasks.tracking.stage_run import log_metrics

if __name__ == "__main__":
    fetched, parsed, report = map(Path, sys.argv[1:])
    (pairs := score_pairs(read_parsed(parsed), fetched)).write_csv(report)
    log_metrics(pairs.select("speeches", "printed", "found", "correct").sum().row(0, named=True))
