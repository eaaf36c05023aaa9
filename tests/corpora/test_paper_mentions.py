from quoth.cast.coreference import place_references
from quoth.corpora.paper_mentions import read_mentions
from quoth.corpora.pdnc import read_novel
from quoth.language.parsed_book import ParsedBook


def test_predicted_mentions_land_on_their_tokens_and_gold_ones_are_left_out(sample):
    novel = read_novel(folder := sample / "novels/TheFerry")
    tokens = ParsedBook.parse(novel.book, novel.spans).tokens
    references = place_references(
        tokens, read_mentions(sample / "mentions/Ferry.csv", folder, novel.cast)
    )
    found = [(tokens.spelling(start, end), novel.cast[who].name) for start, end, who in references]
    assert found[3:5] == [("Barnaby", "Barnaby Tull"), ("She", "Odile Marsh")]
    assert not any(tokens.in_speech[start] for start, _, _ in references)
