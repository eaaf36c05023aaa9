"""GEXF, for Gephi or networkx: who speaks to whom."""

from collections.abc import Iterator

from lxml import etree
from lxml.builder import ElementMaker
from lxml.etree import _Element as Element

from quoth.cast.characters import Character
from quoth.export.tallies import exchanges, words_spoken
from quoth.export.xml import document, legal
from quoth.results import Attribution

_NAMESPACE = "http://www.gexf.net/1.2draft"  # the version that every reader knows
_E = ElementMaker(namespace=_NAMESPACE, nsmap={None: _NAMESPACE})


def render(result: Attribution) -> Iterator[str]:
    words, spans = words_spoken(result), exchanges(result)
    present = {*words, *(addressee for _, addressee in spans)}
    edges = (
        _E.edge(id=str(number), source=legal(speaker), target=legal(addressee), weight=str(weight))
        for number, ((speaker, addressee), weight) in enumerate(spans.most_common())
    )
    graph = _E.graph(
        _E.attributes(
            _E.attribute(id="gender", title="gender", type="string"),
            _E.attribute(id="words", title="words", type="integer"),
            {"class": "node"},
        ),
        _E.nodes(*(_node(one, words[one.name]) for one in result.cast if one.name in present)),
        _E.edges(*edges),
        defaultedgetype="directed",
        mode="static",
    )
    meta = _E.meta(
        _E.creator(legal(f"quoth {result.version}, model {result.model}")),
        _E.description(legal(f"Who speaks to whom in {result.book.title or result.book.name}")),
    )
    etree.indent(root := _E.gexf(meta, graph, version="1.2"))
    yield document(root)


def _node(character: Character, words: int) -> Element:
    values = _E.attvalues(
        _E.attvalue({"for": "gender", "value": character.gender.value}),
        _E.attvalue({"for": "words", "value": str(words)}),
    )
    return _E.node(values, id=legal(character.name), label=legal(character.name))
