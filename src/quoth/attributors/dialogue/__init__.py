"""The attributor that ships: it scores a grid of paragraphs by characters.

    encoding, terms → grid → columns, windows → reading ⇄ habits → attributor, turns
    preparation, teaching → examples → exercises → training → export

The networks are written in torch, in `network` and `layers`. The first line runs without it.
"""
