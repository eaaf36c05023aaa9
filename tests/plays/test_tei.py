import pytest
from lxml import etree

import quoth
from quoth.plays.tei.reading import read_tei
from quoth.plays.tei.writing import write_tei

GUTENTAG = """<TEI><teiHeader><titleStmt><title>The Gate</title></titleStmt></teiHeader><text>
<front><castList><castItem>KEEPER, a man</castItem></castList></front>
<body><div1 type="act"><head>ACT I</head><div2 type="scene" n="II">
<sp><speaker>KEEP.</speaker><p><s>Halt.</s><s>Who <stage>peering</stage>goes?</s></p></sp>
<sp><speaker>BOY.</speaker><lg><l>Only I,<note>See page 9.</note></l><l>Sir.</l></lg></sp>
<sp><speaker>Keeper</speaker>Pass<hi>!</hi></sp>
</div2></div1></body></text></TEI>"""


def test_dracor_and_the_plain_text_give_the_same_play(sample):
    (tei,), (text,) = (
        quoth.read_plays(sample / f"plays/the-toll-gate.{x}") for x in ["xml", "txt"]
    )
    assert list(tei.records()) == list(text.records())


def test_gutentag_has_no_who_so_its_labels_are_joined():
    (play,) = read_tei(GUTENTAG.encode(), "gate.xml")
    assert [tuple(record.values()) for record in play.records()] == [
        ("The Gate", 1, 2, "Keeper", "Halt. Who goes?"),
        ("The Gate", 1, 2, "Boy", "Only I, Sir."),
        ("The Gate", 1, 2, "Keeper", "Pass!"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "iso-8859-1"])
def test_the_declared_encoding_is_read(tmp_path, encoding):
    declaration = f'<?xml version="1.0" encoding="{encoding.removesuffix("-sig")}"?>'
    (file := tmp_path / "gate.xml").write_text(
        declaration + GUTENTAG.replace("BOY", "ZOË"), encoding
    )
    assert "Zoë" in quoth.read_plays(file)[0].cast


def test_an_external_entity_is_never_read(tmp_path):
    (private := tmp_path / "private.txt").write_text("private words")
    doctype = f'<!DOCTYPE TEI [<!ENTITY x SYSTEM "{private.as_uri()}">]>'
    with pytest.raises(quoth.QuothError) as refusal:
        read_tei((doctype + GUTENTAG.replace("Pass", "&x;")).encode(), "gate.xml")
    assert "private words" not in str(refusal.value)


@pytest.mark.parametrize("content", ["", "<TEI><text>", "<TEI><p>A novel.</p></TEI>"])
def test_bad_xml_names_its_file(content):
    with pytest.raises(quoth.QuothError, match=r"gate\.xml"):
        read_tei(content.encode(), "gate.xml")


def test_a_collection_is_one_corpus_whose_speeches_point_at_its_roles(sample):
    plays = [quoth.read_plays(file)[0] for file in sorted(sample.glob("plays/*.txt"))]
    corpus = etree.fromstring(write_tei(plays).encode())
    assert [etree.QName(one).localname for one in corpus] == ["teiHeader"] + ["TEI"] * 4
    roles = {f"#{one}" for one in corpus.xpath("//@xml:id")}
    assert set(corpus.xpath("//@who")) == roles
    assert read_tei(write_tei(plays).encode(), "plays.xml") == plays
