"""A question's Markdown and LaTeX on paper, from the HTML that its card shows."""

import re
from collections.abc import Iterator
from html import unescape
from itertools import groupby
from xml.etree.ElementTree import Element, fromstring

from pawlab.drawing.line_art import BLACK
from pawlab.drawing.shapes import Text
from pawlab.exercises.markup import live_html
from pawlab.worksheets.figures import table
from pawlab.worksheets.writing import SIZE, Block, stacked, width_of

Run = tuple[str, bool]
"""A text, and whether it is bold."""

_JOINED = {"mfrac": "{0}/{1}", "msup": "{0}^{1}", "msub": "{0}_{1}", "msubsup": "{0}_{1}^{2}"}


def prose(markdown: str, width: float, size: float = SIZE) -> Block:
    html = re.sub(r"[\x00-\x08\x0b-\x1f]", "", live_html(markdown))
    return stacked(*_blocks(fromstring(f"<div>{html}</div>"), width, size))


def lines(runs: list[Run], width: float, size: float = SIZE) -> Block:
    """Broken between words."""
    letters = [(it, is_bold) for text, is_bold in runs for it in re.sub(r"\s", " ", text)]
    block, line = Block(width), list[Run]()
    for is_space, word in groupby(letters, key=lambda it: it[0] == " "):
        more = [(" ", False)] if is_space else list(word)
        if line and sum(width_of(it, size, is_bold) for it, is_bold in line + more) > width:
            _put_line(block, line, size)
            line = []
        line += more if line or not is_space else []
    _put_line(block, line, size)
    return block


def _put_line(block: Block, letters: list[Run], size: float) -> None:
    x, y = 0.0, block.height + 0.65 * size
    # A space is as bold as the word before it, so that a phrase is drawn as one text.
    spaced = [(it, letters[n - (it == " ")][1]) for n, (it, _) in enumerate(letters)]
    for is_bold, run in groupby(spaced, key=lambda it: it[1]):
        text = "".join(it for it, _ in run)
        room = width_of(text.rstrip(), size, is_bold)
        block.marks.append(Text(x, y, text.rstrip(), size, BLACK, "left", is_bold, room))
        x += width_of(text, size, is_bold)
    block.height += 1.3 * size * bool(letters)


def _blocks(parent: Element, width: float, size: float) -> Iterator[Block]:
    for node in parent:
        if node.tag == "table":
            rows = ([_plain(cell) for cell in row] for row in node.iter("tr"))
            yield table(*rows, width=min(width, 120), height=5.5)
        elif node.tag in ("ul", "ol"):
            for number, item in enumerate(node, 1):
                sign = f"{number}. " if node.tag == "ol" else "• "
                yield lines([(sign, False), *_runs(item)], width, size)
        elif node.tag == "pre":
            code = _plain(node).replace("  ", "\N{BRAILLE PATTERN BLANK}").splitlines()
            yield stacked(*(lines([(it, False)], width, size) for it in code), gap=0)
        else:
            yield lines(list(_runs(node)), width, size)


def _runs(node: Element, is_bold: bool = False) -> Iterator[Run]:
    if _name(node) == "math":
        yield unescape(_on_one_line(node)), is_bold
        return
    is_bold |= node.tag in ("strong", "em")
    yield node.text or node.get("alt", ""), is_bold
    for child in node:
        yield from _runs(child, is_bold)
        yield child.tail or "", is_bold


def _plain(node: Element) -> str:
    return "".join(text for text, _ in _runs(node))


def _on_one_line(node: Element) -> str:
    """MathML as it would be typed."""
    name, parts = _name(node), [_on_one_line(child) for child in node]
    if name == "mfrac" and node.get("linethickness") == "0":
        return " choose ".join(parts)
    if name in _JOINED:
        return _JOINED[name].format(*map(_bracketed, parts))
    if name == "msqrt":
        return f"√{_bracketed(''.join(parts))}"
    if name == "mroot":
        return f"{_bracketed(parts[0])}^(1/{_bracketed(parts[1])})"
    if name == "mover":
        return f"{parts[0]}-{'hat' if parts[1] in '^ˆ' else 'bar'}"
    text = node.text or ""
    return (f" {text} " if name == "mo" and text in "+−=×<>≤≥≈|" else text) + "".join(parts)


def _bracketed(text: str) -> str:
    return text if re.fullmatch(r"[\w.]+|\([^()]*\)", text) else f"({text})"


def _name(node: Element) -> str:
    return node.tag.rpartition("}")[2]
