import os
import subprocess
from pathlib import Path

import pytest
from hypothesis import settings

from quoth.book import Book, find_quotations
from quoth.language.parsed_book import ParsedBook

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=300
)
settings.load_profile("seeded")

# Beside another worker, torch's threads would spin far longer than they work.
os.environ["OMP_WAIT_POLICY"] = "PASSIVE"


@pytest.fixture(scope="session")
def sample():
    return Path(__file__).parents[1] / "data" / "sample"


@pytest.fixture(scope="session")
def parse():
    """Parse paragraphs as the command would."""

    def parse(*paragraphs):
        book = Book.from_text("\n\n".join(paragraphs))
        return ParsedBook.parse(book, find_quotations(book))

    return parse


@pytest.fixture(scope="session")
def commit():
    """Commit all that is in a folder, and return the commit."""

    def commit(folder):
        git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.org"]
        for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "A change"]):
            subprocess.run([*git, *arguments], check=True)
        return subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()

    return commit
