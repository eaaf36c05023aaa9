"""List the words that several of the unlabelled novels write in lower case."""

import re
import sys
from collections import Counter
from pathlib import Path

from quoth.book.plain_text import read_text
from tasks import read_params

if __name__ == "__main__":
    fetched, target = map(Path, sys.argv[1:])
    novels = Counter(
        word
        for file in fetched.glob("*/*.txt")
        for word in set(re.findall(r"\b[a-z]+\b", read_text(file)))
    )
    fewest = read_params()["common_words"]["fewest_novels"]
    common = sorted(word for word, count in novels.items() if count >= fewest)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text("\n".join(common) + "\n", encoding="utf-8")
