"""What the XML formats share."""

import re

from lxml import etree
from lxml.etree import _Element as Element

_FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def legal(text: str) -> str:
    """Replace each character that XML forbids with one other, so that offsets still hold."""
    return _FORBIDDEN.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def document(root: Element) -> str:
    body = etree.tostring(root, encoding="unicode")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'
