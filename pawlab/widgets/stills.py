"""The picture that stands in for a widget wherever Python does not answer it.

It is an output of its own. As a mere fallback of the widget's output, it would lose to JupyterLab's
"model not found" in a reopened notebook, and to an empty widget in an export with widget state.
"""

from base64 import b64encode
from typing import Any, NamedTuple

from pawlab.support.number_tables import html_image
from pawlab.widgets.static.sources import page_source

CAPTION = "This is only a picture, from when this cell ran. Run the cells above, and then this one."


class Still(NamedTuple):
    """Stored in notebooks, so it holds no secret."""

    text: str
    png: bytes
    width: int
    alt: str

    def bundle(self, name: str) -> tuple[dict[str, Any], dict[str, Any]]:
        """An output's data and metadata. A live widget hides it by `name`, its class."""
        png = b64encode(self.png).decode()
        html = (
            f'<div class="pawlab-still {name}"><style>{page_source("still.css")}</style>'
            f"{html_image(png, self.width, self.alt)}<p>{CAPTION}</p></div>"
        )
        # PDF exports take the image.
        data = {"text/plain": self.text, "text/html": html, "image/png": png}
        return data, {"image/png": {"width": self.width}}
