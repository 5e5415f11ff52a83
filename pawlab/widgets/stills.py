"""The picture that stands in for a widget wherever Python does not answer it.

It is an output of its own. As a mere fallback of the widget's output, it would lose to JupyterLab's
"model not found" in a reopened notebook, and to an empty widget in an export with widget state.
It holds nothing random, so that nbval can compare it: a live widget hides the still before it.
"""

from html import escape
from typing import NamedTuple

from pawlab.drawing.picture import Picture
from pawlab.drawing.svg import html_picture
from pawlab.support.hosts import is_browser, run_all
from pawlab.widgets.static import page_source

CAPTION = f"This is only a picture. To go on, choose {run_all()}."

HAS_PICTURES = not is_browser()
"""A site brings its widgets back by itself, and each hidden picture costs its tab megabytes."""


def still_picture(picture: Picture) -> str:
    return html_picture(picture) if HAS_PICTURES else ""


class Still(NamedTuple):
    """Stored in notebooks, so it holds no secret."""

    text: str
    image: str
    """As HTML."""

    def for_this_host(self) -> "Still":
        """For one whose image is ready-made HTML. A site keeps only its words."""
        return self if HAS_PICTURES else self._replace(image=f"<pre>{escape(self.text)}</pre>")

    def output(self) -> dict[str, str]:
        style = f"<style>{page_source('still.css')}</style>"
        html = f'<div class="pawlab-still">{style}{self.image}<p>{CAPTION}</p></div>'
        return {"text/plain": self.text, "text/html": html}
