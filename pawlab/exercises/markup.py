"""An author's Markdown and LaTeX as HTML. A learner's own text never comes through here."""

import re
from functools import cache, lru_cache
from html import escape
from typing import TYPE_CHECKING, Any

from pawlab.support.number_tables import escaped

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_PLAIN = re.compile(r"[A-Za-z][A-Za-z0-9 ,.:;?!'-]*(?<! )")


@lru_cache(maxsize=512)
def live_html(text: str) -> str:
    """With MathML, which a browser draws by itself."""
    return _html(text, is_live=True)


@lru_cache(maxsize=512)
def still_html(text: str) -> str:
    """With LaTeX for Jupyter to typeset, since it strips MathML from an untrusted notebook."""
    return _html(text, is_live=False)


def text_html(text: str) -> str:
    """Plain text, in which only `code` is marked."""
    marked = re.sub(r"`([^`]+)`", r"<code>\1</code>", escaped(text))
    return f'<p class="tex2jax_ignore mathjax_ignore">{marked}</p>'


def _html(text: str, is_live: bool) -> str:
    """The name card has only plain sentences, and need not wait for Markdown to load."""
    if not text or _PLAIN.fullmatch(text):
        return text and f"<p>{escaped(text)}</p>\n"
    return str(_markdown(is_live).render(text))


@cache
def _markdown(is_live: bool) -> "MarkdownIt":
    # As in "$5 or $6", a dollar sign with a space inside it or a digit outside it is money.
    from markdown_it import MarkdownIt
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    markdown.use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True)

    def math(renderer: Any, tokens: Any, index: int, *_: object) -> str:
        latex, is_inline = tokens[index].content.strip(), tokens[index].type == "math_inline"
        if is_live:
            return _mathml(latex, is_inline)
        return f"${escape(latex)}$" if is_inline else f"<div>$${escape(latex)}$$</div>"

    for rule in ("math_inline", "math_inline_double", "math_block"):
        markdown.add_render_rule(rule, math)
    markdown.add_render_rule("text", lambda _, tokens, at, *rest: escaped(tokens[at].content))
    return markdown


def _mathml(latex: str, is_inline: bool) -> str:
    from latex2mathml.converter import convert

    try:
        return convert(latex, display="inline" if is_inline else "block")
    except Exception:  # The converter has no common base for its errors.
        return f"<code>{escape(latex)}</code>"
