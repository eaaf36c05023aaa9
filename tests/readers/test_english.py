import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quoth import Book, QuothError
from quoth.readers.english import require_english

FOREIGN = {
    "French": "« Il pleut encore », dit Marie. Elle ferma la fenêtre et regarda le jardin.",
    "German": "„Es regnet wieder“, sagte Anna. Sie schloss das Fenster und sah in den Garten.",
    "Spanish": "—Está lloviendo otra vez —dijo Ana. Cerró la ventana y miró el jardín.",
    "Italian": "«Piove ancora», disse Anna. Chiuse la finestra e guardò il giardino, ormai buio.",
    "Portuguese": "— Não para de chover — disse Ana. Ela fechou a janela e olhou para o jardim.",
    "Dutch": "‘Het regent weer,’ zei Anna. Ze sloot het raam en keek naar de tuin, die leeg was.",
    "Swedish": "– Det regnar igen, sa Anna. Hon stängde fönstret och såg ut på trädgården.",
    "Polish": "– Znowu pada – powiedziała Anna. Już się nie bała, ale spojrzała na ogród.",
    "Finnish": "”Sataa taas”, Anna sanoi. Hän sulki ikkunan ja katsoi ulos, mutta piha oli tyhjä.",
    "Cyrillic": "— Опять идёт дождь, — сказала Анна. Она закрыла окно.",
    "Greek": "«Βρέχει πάλι», είπε η Άννα. Έκλεισε το παράθυρο.",
    "Chinese": "“又下雨了。”安娜说。她关上窗户。望着空荡荡的花园。",
    "another language": '"Mvua inanyesha tena," alisema Ana. Alifunga dirisha na kutazama bustani '
    "iliyokuwa tupu. Kaka yake alirudi nyumbani usiku akiwa amechoka sana baada ya kazi ngumu "
    "shambani, kisha wakala chakula pamoja jikoni.",
}
ENGLISH = [
    '"Yes," said Anne. "No," said Hugh. ' * 300,
    '"Tea?"\n\n"Coffee."\n\n"Sugar?"\n\n"Milk."\n\n' * 100,
    '"Dey ain\' no use, chile. De ribber done riz en de boat er gone, en den dat ole mule die."',
    "\"Ah dinnae ken whit ye mean, hen. Gie us a wee bit o' yon breid an' dinnae fash yersel.\"",
    '"Mais non, je ne sais pas ce que vous voulez de moi, et il est très tard," said Marie.',
    '"Опять идёт дождь, и никто не придёт," said Anna.',
    "Juan de la Cruz met Maria del Mar y Sol at El Paso.",
    "Oui.",
    "12 + 30 = 42\n" * 100,
    "",
]


def is_accepted(text):
    try:
        require_english(Book.from_text(text))
    except QuothError:
        return False
    return True


@pytest.mark.parametrize("language", FOREIGN)
@pytest.mark.parametrize("copies", [1, 1000])
def test_another_language_is_refused_by_name(language, copies):
    with pytest.raises(QuothError, match=f"^text is not in English: .*{language}"):
        require_english(Book.from_text("\n\n".join([FOREIGN[language]] * copies)))


def test_gutenbergs_english_does_not_count():
    notice = "This eBook is for the use of anyone, and you may copy it or give it away.\n\n" * 20
    assert not is_accepted(
        f"{notice}*** START OF THE PROJECT GUTENBERG EBOOK PLUIE ***\n\n"
        f"Produced by Ann Other and the team, from the scans that they made.\n\n{FOREIGN['French']}"
        f"\n\n*** END OF THE PROJECT GUTENBERG EBOOK PLUIE ***\n\n{notice}"
    )


def test_the_whole_body_is_sampled():
    english, french = '"It is raining again," said Anne.\n\n', f"{FOREIGN['French']}\n\n"
    assert is_accepted(french * 500 + english * 5000)
    assert not is_accepted(english * 20 + french * 5000)


@pytest.mark.parametrize("text", ENGLISH, ids=lambda text: text[:20])
def test_english_of_any_kind_passes(text):
    assert is_accepted(text)


def test_every_short_passage_passes():
    lines = (Path(__file__).parents[1] / "passages.jsonl").read_text().splitlines()
    assert [line for line in lines if not is_accepted(json.loads(line)["text"])] == []


@given(st.text(max_size=7))
def test_a_text_too_short_to_judge_passes(text):
    assert is_accepted(text)
