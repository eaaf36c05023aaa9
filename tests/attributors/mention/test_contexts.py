import torch
from hypothesis import given
from hypothesis import strategies as st

from quoth.attributors.mention.contexts import QUOTE, cut_contexts, load_contexts, save_contexts
from quoth.attributors.mention.frozen import encode
from quoth.attributors.mention.marks import MARKS, VALUES, Kind, add_marks
from quoth.cast.characters import Character
from quoth.cast.coreference import find_references
from quoth.language.lexicon import Gender

CAST = (Character("Anne", (), Gender.FEMALE), Character("Hugh", (), Gender.MALE))
TALK = ("Then Hugh met Anne.", '"Go, Hugh," she said.', '"No."', "At last Hugh went home.")


def cut(parsed, encoder, window=100):
    references, spans = find_references(parsed, CAST), range(len(parsed.spans))
    return list(cut_contexts(parsed.tokens, references, spans, encoder.wordpieces, window))


def spelled(encoder, pieces):
    return " ".join(encoder.tokenizer.convert_ids_to_tokens(pieces)).replace(" ##", "")


def test_speech_is_masked_and_the_narrated_mentions_come_nearest_first(parse, encoder):
    first, second = cut(parse(*TALK), encoder)
    assert spelled(encoder, first.inputs) == (
        "[CLS] [PAR] then hugh met anne . [PAR] [QUOTE] she said . [PAR] [ALTQUOTE] "
        "[PAR] at last hugh went home . [SEP]"
    )
    assert "[ALTQUOTE] she said . [PAR] [QUOTE]" in spelled(encoder, second.inputs)
    mentions = [spelled(encoder, first.inputs[start : end + 1]) for start, end in first.mentions]
    assert mentions == ["she", "anne", "hugh", "hugh"]
    assert first.characters.tolist() == [0, 0, 1, 1]


def test_the_window_counts_narration_and_quotation_marks(parse, encoder):
    first, _ = cut(parse(*TALK), encoder, window=4)
    assert spelled(encoder, first.inputs) == "[CLS] met anne . [PAR] [QUOTE] she said . [PAR] [SEP]"
    assert first.characters.tolist() == [0, 0]


def test_marks_give_each_tokens_kind_character_and_paragraph(parse, encoder):
    contexts = cut(parse(*TALK), encoder)
    marked, _ = add_marks(encode(encoder, contexts), contexts, encoder.wordpieces)
    kinds, owners, paragraphs, distances = marked.inputs[marked.mentions[:, 0], :MARKS].T.tolist()
    assert kinds == [Kind.MENTION] * 4
    assert owners == [1, 1, 2, 2]
    assert [paragraph - VALUES // 2 for paragraph in paragraphs] == [0, -1, -1, 2]
    assert distances[2] < distances[1] < VALUES // 2 < distances[0] < distances[3]


def test_saving_and_compacting_keep_what_the_scorer_reads(parse, encoder, tmp_path):
    contexts = cut(parse(*TALK), encoder)
    save_contexts([context.compacted() for context in contexts], tmp_path / "contexts")
    for whole, small in zip(contexts, load_contexts(tmp_path / "contexts"), strict=True):
        assert len(small.inputs) < len(whole.inputs)
        assert small.inputs[small.quote] == whole.inputs[whole.quote]
        assert torch.equal(small.inputs[small.mentions], whole.inputs[whole.mentions])


PIECES = ['"Yes,"', "Anne", "said Hugh", "she", ".", "\n\n", "long" * 20 + " word " + "x" * 90]


@given(st.lists(st.sampled_from(PIECES), max_size=30), st.integers(1, 100))
def test_any_context_fits_the_encoder_and_holds_its_quote_and_mentions(
    parse, encoder, pieces, window
):
    for context in cut(parse(" ".join(pieces)), encoder, window):
        assert len(context.inputs) <= 512
        assert spelled(encoder, context.inputs[context.quote :][:1]) == QUOTE
        for start, end in context.mentions:
            words = spelled(encoder, context.inputs[start : end + 1]).split()
            assert {"anne", "hugh", "she"}.issuperset(words)
