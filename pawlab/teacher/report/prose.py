"""A prompt as HTML. It comes from a learner's file, so anyone may have written it."""

import re
from collections.abc import Callable
from html import escape
from html.parser import HTMLParser

from pawlab.exercises.markup import live_html

_LONGEST = 10_000
_TAGS = """
    p em strong code pre ul ol li blockquote table thead tbody tr th td math mrow mi mn mo
    mtext mspace mfrac msqrt mroot msub msup msubsup munder mover munderover mstyle mtable
    mtr mtd mpadded mphantom
""".split()  # noqa: SIM905
_ATTRIBUTES = """
    display displaystyle linethickness mathvariant stretchy fence form accent minsize
    maxsize width start
""".split()  # noqa: SIM905


def prose(markdown: str, text: Callable[[str], str] = escape) -> str:
    """Only words, tables and mathematics stay: no link, picture, heading or script."""
    cleaner = _Cleaner(text)
    # The converter copies LaTeX's \text as it stands, and a parser may choke on a declaration.
    cleaner.feed(re.sub(r"<(?![a-zA-Z/])", "&lt;", live_html(markdown[:_LONGEST])))
    cleaner.close()
    return "".join([*cleaner.written, *(f"</{tag}>" for tag in reversed(cleaner.open))])


def inline(markdown: str, text: Callable[[str], str] = escape) -> str:
    """For an option or a sentence."""
    return prose(markdown, text).strip().removeprefix("<p>").removesuffix("</p>")


class _Cleaner(HTMLParser):
    def __init__(self, text: Callable[[str], str]) -> None:
        super().__init__()
        self._text = text
        self.written: list[str] = []
        self.open: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "img":
            self.handle_data(f"[Picture: {dict(attrs).get('alt') or 'not shown'}]")
        elif tag == "br":
            self.written.append("<br>")
        elif tag in _TAGS:
            kept = (f' {key}="{escape(it or "")}"' for key, it in attrs if key in _ATTRIBUTES)
            self.written.append(f"<{tag}{''.join(kept)}>")
            self.open.append(tag)

    def handle_endtag(self, tag: str) -> None:
        if self.open[-1:] == [tag]:
            self.written.append(f"</{self.open.pop()}>")

    def handle_data(self, data: str) -> None:
        self.written.append(self._text(data))
