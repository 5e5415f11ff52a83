"""Names for files, from names that people have typed."""

import sys
import unicodedata

_LONGEST = 50
_DEVICES = {"con", "prn", "aux", "nul", *(f"{it}{n}" for it in ("com", "lpt") for n in range(10))}
_MODULES = {name.casefold() for name in sys.stdlib_module_names} | {"numpy", "pawlab"}


def file_stem(name: str) -> str:
    """With only what every file system takes. It may be empty."""
    encoding = sys.getfilesystemencoding()
    name = unicodedata.normalize("NFC", name).encode(encoding, "ignore").decode(encoding)
    kept = (c if unicodedata.category(c)[0] in "LMN" or c in "()-'" else " " for c in name)
    return " ".join("".join(kept).split())[:_LONGEST].strip()


def program_stem(name: str) -> str:
    """Windows has no nul.py, and a random.py would break any Python that starts beside it."""
    stem = file_stem(name)
    return f"{stem} bot" if stem.casefold() in _DEVICES | _MODULES else stem


def same_file_key(name: str) -> str:
    """Equal for names that Windows or a Mac takes for one."""
    return unicodedata.normalize("NFKD", name.casefold())
