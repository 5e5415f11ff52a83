"""A prompt as tags and texts. It comes from a learner's file, so anyone may have written it."""

import re
from collections.abc import Mapping
from functools import lru_cache
from html.parser import HTMLParser
from typing import NamedTuple

from pawlab.exercises.markup import live_html

_LONGEST = 10_000
_TAGS = """
    p br em strong code pre ul ol li blockquote table thead tbody tr th td math mrow mi mn mo
    mtext mspace mfrac msqrt mroot msub msup msubsup munder mover munderover mstyle mtable
    mtr mtd mpadded mphantom
""".split()  # noqa: SIM905
_ATTRIBUTES = """
    display displaystyle linethickness mathvariant stretchy fence form accent minsize
    maxsize width start
""".split()  # noqa: SIM905


class Token(NamedTuple):
    tag: str = ""
    """Such as "em" or "/em". A text has none."""
    attributes: Mapping[str, str] = {}
    text: str = ""


@lru_cache(maxsize=1024)
def tokens(markdown: str, is_inline: bool) -> list[Token]:
    """Only words, tables and mathematics stay: no link, picture, heading or script."""
    cleaner = _Cleaner()
    # The converter copies LaTeX's \text as it stands, and a parser may choke on a declaration.
    cleaner.feed(re.sub(r"<(?![a-zA-Z/])", "&lt;", live_html(markdown[:_LONGEST])))
    cleaner.close()
    found = [*cleaner.found, *(Token(f"/{tag}") for tag in reversed(cleaner.open))]
    is_wrapped = found[:1] + found[-2:] == [Token("p"), Token("/p"), Token(text="\n")]
    return found[1:-2] if is_inline and is_wrapped else found


class _Cleaner(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[Token] = []
        self.open: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "img":
            self.handle_data(f"[Picture: {dict(attrs).get('alt') or 'not shown'}]")
        elif tag in _TAGS:
            self.found.append(
                Token(tag, {key: it or "" for key, it in attrs if key in _ATTRIBUTES})
            )
            self.open += [tag] * (tag != "br")

    def handle_endtag(self, tag: str) -> None:
        if self.open[-1:] == [tag]:
            self.found.append(Token(f"/{self.open.pop()}"))

    def handle_data(self, data: str) -> None:
        self.found.append(Token(text=data))
