"""Which installed fonts Matplotlib needs for a text. A browser finds its own."""

from contextlib import suppress
from functools import cache

from matplotlib import font_manager
from matplotlib.ft2font import FT2Font

_OWN = "DejaVu Sans"


def font_families(text: str) -> list[str]:
    """Matplotlib's own font, then one for each letter that those before it lack."""
    families = [_OWN]
    for letter in dict.fromkeys(text):
        if not letter.isascii() and not any(ord(letter) in _letters(name) for name in families):
            families += filter(None, [_family_with(letter)])
    return families


@cache
def _letters(family: str) -> frozenset[int]:
    return frozenset(FT2Font(_files()[family]).get_charmap())


@cache
def _family_with(letter: str) -> str | None:
    for family, file in _files().items():
        with suppress(OSError, RuntimeError):  # A font may be gone, or unreadable.
            if FT2Font(file).get_char_index(ord(letter)):
                return family
    return None


@cache
def _files() -> dict[str, str]:
    """A file for each family, the plainest first."""
    manager = font_manager.fontManager
    # Matplotlib lists the fonts once, and misses any that is installed later.
    for file in set(font_manager.findSystemFonts()) - {font.fname for font in manager.ttflist}:
        with suppress(OSError, RuntimeError, ValueError):
            manager.addfont(file)
    fonts = sorted(
        (font for font in manager.ttflist if "Last Resort" not in font.name),  # It draws boxes.
        key=lambda font: ("Sans" not in font.name, font.style != "normal", font.name, font.fname),
    )
    files: dict[str, str] = {}
    for font in fonts:
        files.setdefault(font.name, font.fname)
    return files
