"""Refuse a book that is not in English, by its commonest words and its script."""

import re
import unicodedata
from collections import Counter

from quoth.book import Book
from quoth.errors import QuothError
from quoth.language.lexicon import words

# Each list leaves out what is a common word on the other side, such as "was", "die" and "in".
_ENGLISH = words(
    """the and you your that this these those with without it its she him his they them their our
    us not but what who whom which when where why how there here then than from into out up upon
    about after before again would could should shall might must have were does did didn don't
    can't won't isn't it's i'm i'll i've ain't if because very much some any one two only just now
    never always nothing something yes well please thank thanks know think see go going get got
    make take give tell say look like went came saw took looked turned back down away off little
    good old right time day night door sir mr mrs"""
) | words("ye thee thou thy yer nae wee dinnae dey ain ole wuz sez done dunno gwine whar nuffin")
_SPEECH_TAGS = words("said says asked replied answered cried whispered shouted murmured exclaimed")
_OTHERS = {
    "French": """le la les un une des du de et est il elle je tu vous nous que qui ne pas dans sur
        avec au aux ce cette se sa ses mais dit était avait suis oui à où très""",
    "German": """der das den dem ein eine einen und ist nicht ich du sie es wir ihr zu mit auf von
        sich sagte fragte aber auch noch wie nach dass daß hatte nein im für""",
    "Spanish": """el la los las un una de del que y en es se por con para su lo le al pero más muy
        dijo preguntó está estaba había qué sí yo usted cuando""",
    "Italian": """il lo la gli le un una di del della che e è non si per con da ma più sono era ha
        disse chiese io lei lui mi nel alla questo perché""",
    "Portuguese": """os um uma de da dos das que e é não se em na com para por mas mais ele ela eu
        você disse perguntou está estava muito ao foi""",
    "Dutch": """de het een en van ik je jij hij zij ze niet dat op te zijn voor naar maar ook nog
        zei vroeg heb heeft wat aan uit er""",
    "Swedish": """och att det en ett är jag du han hon vi inte på med för av som den har var sa
        sade frågade hade om från nej""",
    "Danish or Norwegian": """og det en et er jeg du han hun vi ikke på med til af av som den har
        var sagde sa spurgte spurte havde hadde fra""",
    "Finnish": "ja ei se hän että oli mutta kun niin minä sinä sanoi kysyi mitä nyt ole kuin jo",
    "Polish": "nie się w z na że jest jak ale co tak już czy po od za powiedział powiedziała był",
    "Czech": "se na je že v ale jak co tak už jsem jsi řekl řekla byl byla není když si",
    "Hungarian": "az és hogy nem egy van volt meg de már csak még mondta kérdezte én ez",
    "Romanian": "și şi în nu de la cu că pe un este era să se din mai spuse zise ce",
    "Turkish": "bir ve bu da de için ne çok dedi sordu diye ama gibi değil var yok daha mi",
    "Latin": "et est non ut cum ad quod qui quae sed enim esse sunt atque inquit nec ab ex",
}
_WORD = re.compile(r"[^\W\d_]+(?:'[a-z]{1,2}\b)?")
_CREDITS = re.compile(r"Gutenberg|Produced by|Proofread|Transcribe|[Ee]-?text")
_SAMPLES = 100
_SAMPLE_LENGTH = 300
_TAG_WEIGHT = 10  # an English tag shows that the book is English, whatever its people speak
_FEWEST_LETTERS = 20  # in another script
_FEWEST_MARKERS = 4  # distinct common words of another language
_FEWEST_WORDS = 7  # distinct ones in lower case, since names show nothing
_FEWEST_UNLISTED_WORDS = 25  # likewise, where the only sign is that English words are missing


def require_english(book: Book) -> None:
    """Raise `QuothError` if the body is plainly in another language. A few words always pass."""
    if language := _other_language(_sample(book)):
        raise QuothError(
            f"{book.name} is not in English: it seems to be in {language}. "
            "quoth reads only English, so give a translation."
        )


def _sample(book: Book) -> str:
    """Return evenly spaced pieces of the body, less the credits that a transcriber put first."""
    if not book.paragraphs:
        return ""
    credits = [
        span for span in book.paragraphs[:5] if _CREDITS.search(book.text[slice(*span)][:200])
    ]
    start = credits[-1].end if credits else book.paragraphs[0].start
    end = book.paragraphs[-1].end
    if end - start <= _SAMPLES * _SAMPLE_LENGTH:
        return book.text[start:end]
    firsts = range(start, end - _SAMPLE_LENGTH, (end - start) // _SAMPLES)
    return " ".join(book.text[first : first + _SAMPLE_LENGTH] for first in firsts)


def _other_language(text: str) -> str:
    spellings = Counter(_WORD.findall(text.replace("’", "'")))
    counts = Counter(spelling.lower() for spelling in spellings.elements())
    english = sum(counts[word] for word in _ENGLISH)
    english += _TAG_WEIGHT * sum(spellings[word] for word in _SPEECH_TAGS)
    if script := _other_script(text, english):
        return f"{script} script"
    found = {
        language: [counts[word] for word in words(listing) if word in counts]
        for language, listing in _OTHERS.items()
    }
    language = max(found, key=lambda language: sum(found[language]))
    markers = sum(found[language])
    distinct = sum(map(str.islower, spellings))
    is_varied = distinct >= _FEWEST_WORDS and len(found[language]) >= _FEWEST_MARKERS
    if is_varied and markers > max(4 * english, counts.total() / 6):
        return language
    is_long = distinct >= _FEWEST_UNLISTED_WORDS
    return "another language" if is_long and english < counts.total() / 40 else ""


def _other_script(text: str, english_words: int) -> str:
    """Return the script of most of the letters, unless it is Latin or English words frame it."""
    scripts: Counter[str] = Counter()
    for letter, count in Counter(filter(str.isalpha, unicodedata.normalize("NFKC", text))).items():
        scripts[unicodedata.name(letter, "").partition(" ")[0]] += count
    latin = scripts.pop("LATIN", 0)
    if scripts.total() < max(_FEWEST_LETTERS, latin, 15 * english_words):
        return ""
    script = scripts.most_common(1)[0][0]
    return "Chinese or Japanese" if script in ("CJK", "HIRAGANA", "KATAKANA") else script.title()
