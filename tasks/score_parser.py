"""Score the plays parsed from text against those that also came as TEI."""

import sys
from pathlib import Path

from quoth.corpora.parsed_plays import read_parsed
from quoth.evaluation.play_parser import score_pairs

if __name__ == "__main__":
    fetched, parsed, report = map(Path, sys.argv[1:])
    score_pairs(read_parsed(parsed), fetched).write_csv(report)
