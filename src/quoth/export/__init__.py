"""Output formats, one module each, and the two calls that reach them: `render` and `save`."""

from quoth.export.formats import Format
from quoth.export.saving import render, save

__all__ = ["Format", "render", "save"]
