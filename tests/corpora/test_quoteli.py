from quoth.corpora.quoteli import read_quoteli
from quoth.language.lexicon import Gender


def read(sample):
    return read_quoteli("TheBakehouse", sorted((sample / "quoteli").iterdir()))


def test_outer_quotations_are_spans_without_their_marks(sample):
    novel, gold, files = read(sample)
    texts = [novel.book.text[start:end] for start, end in novel.spans]
    assert texts[2] == "You said 'leave it to me', Mr. Cobb."
    assert texts[-1] == "Not yet!"
    assert [label.span for label in gold.labels] == list(novel.spans)
    assert files == ["bakehouse-1.xml"] * 5 + ["bakehouse-2.xml"] * 4


def test_two_files_share_one_cast_without_groups(sample):
    novel, gold, _ = read(sample)
    assert [(one.name, one.gender) for one in novel.cast] == [
        ("Hester Vane", Gender.FEMALE),
        ("Mr Cobb", Gender.MALE),
    ]
    assert gold.labels[1].speaker == gold.labels[6].speaker == "Mr Cobb"
