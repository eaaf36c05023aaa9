"""The attributor that ships: it scores a grid of paragraphs by characters.

    encoding → grid → windows → network → attributor

`network`, `training`, `pretrained` and `export` need torch; the rest runs without it.
"""
