"""Classes of English words, in lower case."""

from enum import StrEnum


class Gender(StrEnum):
    UNKNOWN = "unknown"
    MALE = "male"
    FEMALE = "female"

    def fits(self, other: Gender) -> bool:
        """Say whether one person could have both genders, as far as is known."""
        return self is other or Gender.UNKNOWN in (self, other)


def words(listing: str) -> frozenset[str]:
    return frozenset(listing.split())


def by_gender(male: str, female: str, either: str = "") -> dict[str, Gender]:
    listings = {Gender.MALE: male, Gender.FEMALE: female, Gender.UNKNOWN: either}
    return {word: gender for gender, listing in listings.items() for word in listing.split()}


# Titles that go with a name, and say nothing of who is meant when they stand alone.
HONORIFICS = by_gender(
    male="""mr mister mistah mester maister sir lord master m herr signor signore senor don mas'r
        massa marse mars""",
    female="""mrs miss ms lady dame madam mistress missus missis mis frau fraulein signora senora
        dona""",
    either="mx hon comrade citizen",
)
KIN = by_gender(
    male="""father papa pa pap dad daddy brother uncle son nephew husband grandfather grandpa
        grandpapa grandson stepfather godfather father-in-law brother-in-law son-in-law""",
    female="""mother mamma mama ma mum mummy mom mommy mammy sister aunt auntie aunty daughter
        niece wife grandmother grandma grandmamma granny granddaughter stepmother godmother
        mother-in-law sister-in-law daughter-in-law""",
    either="cousin parent",
)
# Titles that also stand for their holder: the Colonel, said Madame.
RANKS = by_gender(
    male="""captain capt cap'n colonel col major general lieutenant lt sergeant sgt corporal admiral
        commodore commander marshal king prince duke earl count baron marquis viscount vicomte
        comte emperor tsar sultan squire monsieur reverend rev parson bishop archdeacon deacon
        cardinal abbe friar rabbi pastor constable sheriff""",
    female="""queen princess duchess countess comtesse baroness marchioness marquise empress
        madame mme mademoiselle mlle signorina senorita widow nurse nanny""",
    either="""dr doctor professor prof inspector detective superintendent judge president
        governor senator mayor officer agent""",
)
OPEN_RANKS = words(  # which anyone may hold, though most books give each to one gender
    """captain colonel major general lieutenant sergeant corporal admiral commodore commander
    marshal reverend bishop deacon rabbi pastor constable sheriff nurse"""
)
TITLES = HONORIFICS | KIN | RANKS
TITLE_SPELLINGS = {
    "mister": "mr", "mistah": "mr", "mester": "mr", "maister": "master", "cap'n": "captain",
    "missus": "mrs", "missis": "mrs", "dr": "doctor", "prof": "professor",
    "capt": "captain", "col": "colonel", "lt": "lieutenant", "sgt": "sergeant", "rev": "reverend",
    "m": "monsieur", "mme": "madame", "mlle": "mademoiselle", "auntie": "aunt", "aunty": "aunt",
}  # fmt: skip
MARRIED_TITLES = words("mrs madame frau signora senora widow lady")
UNMARRIED_TITLES = words("miss mademoiselle fraulein signorina senorita")

# Nouns that a narrator also uses for someone who has a name: the old man, her friend.
GENERIC_PERSONS = by_gender(
    male="man gentleman boy lad fellow youth chap guy host master lordship bachelor",
    female="woman lady girl lass damsel maiden hostess mistress ladyship madam ma'am dame spinster",
    either="""child friend companion person creature voice visitor guest stranger lover neighbour
        neighbor dear darling baby kid""",
)
OCCUPATIONS = by_gender(
    male="""landlord butler footman coachman policeman porter waiter valet groom vicar rector curate
        priest clergyman chaplain monk soldier sailor seaman mariner farmer barman cabman postman
        watchman shepherd blacksmith ostler steward boatman fisherman huntsman foreman workman
        manservant schoolmaster stationmaster station-master frenchman englishman irishman
        american german italian russian beadle magistrate coroner adjutant hussar knight""",
    female="""landlady maid housemaid parlourmaid chambermaid housekeeper governess waitress nun
        barmaid actress witch matron schoolmistress frenchwoman englishwoman""",
    either="""servant cook clerk driver chauffeur conductor guard keeper innkeeper shopkeeper lawyer
        attorney solicitor surgeon physician secretary teacher student manager editor reporter
        painter artist poet merchant peasant beggar prisoner messenger guide gardener grocer
        butcher baker tailor miller carpenter barber minister preacher chief leader mate pilot
        traveller traveler passenger customer witness assistant attendant orderly sentry scout
        hunter banker bartender receptionist proprietor owner chairman""",
)
PERSON_NOUNS = GENERIC_PERSONS | OCCUPATIONS | KIN | RANKS | {"sir": Gender.MALE}
PRONOUNS = by_gender(male="he him his himself", female="she her hers herself")
FIRST_PERSON = words("i me my myself")

SPEECH_VERBS = words(
    """said says say sez saith quoth asked asks replied replies answered answers cried cries
    exclaimed exclaims continued continues added adds returned observed remarked remarks repeated
    repeats whispered whispers murmured murmurs muttered mutters shouted shouts called calls began
    inquired enquired demanded demands rejoined resumed retorted responded interposed interrupted
    pursued suggested declared explained explains protested urged insisted persisted pleaded
    admitted agreed assented announced concluded echoed ejaculated faltered stammered gasped
    groaned growled grumbled grunted screamed shrieked roared yelled sobbed sighed moaned wailed
    snapped snarled sneered hissed breathed drawled queried questioned commented confessed
    objected ventured mused thought reflected remonstrated expostulated implored begged entreated
    commanded ordered corrected warned mumbled stuttered panted bellowed thundered interjected
    told tells spoke conceded countered prompted argued asserted affirmed proceeded whined
    whimpered blurted chimed soliloquized soliloquised vociferated read"""
)
IRREGULAR_PASTS = words(
    """went came took gave made saw sat stood rose got put broke shook held drew threw felt knew
    found left kept ran fell met heard lay led bent caught brought let set shut struck swung flung
    sprang sank wrote wore won woke wept swept slept spent sent sang rang rode paid lit lost leapt
    leant knelt hung hid grew forgot flew drove drank cut crept clung chose burst bore bit became
    ate understood tore strode stole slid sought meant"""
)
AUXILIARIES = words(
    """had has have was were is are am be been did do does would could should might must will
    shall can may cannot"""
)
ARTICLES = words("the a an")
DETERMINERS = ARTICLES | words("this that another one")
POSSESSIVES = words("his her my our their your its thy")
OBJECTS = words("him me himself herself myself hers")
CLITICS = words("s t d ll re ve m")
PARTICLES = words("de du des la le van von der den di da del della ibn bin al el")
ADVERBS = words(
    """then again now only just also still once soon almost even never always often not too
    very quite rather yet ever already thus so perhaps here there aloud"""
)
PREPOSITIONS = words(
    """of in on at to for with by from into onto upon about above across after against along
    among around as before behind below beneath beside between beyond down during inside near
    off out outside over past round since through throughout till towards toward under until up
    within without like"""
)
# The remaining closed classes, and interjections. None of these is ever a name.
FUNCTION_WORDS = words(
    """and but or nor if because although though while whilst when whenever where whether unless
    than hence thereat thereupon whereupon however therefore besides meanwhile who whom whose which
    what whatever why how it we us you ye thou thee they them these those mine yours ours theirs
    itself themselves yourself all any both each either neither every few many much more most no
    none other others several some such nobody somebody anybody everybody someone anyone everyone
    nothing something anything everything two three four five six seven eight nine ten yes yeah nay
    aye ay oh o ah aha ha eh hm hum hush alas well please hello hullo hallo okay indeed tis twas isn
    wasn aren weren didn doesn hadn hasn haven couldn wouldn shouldn mustn ain shan"""
)
