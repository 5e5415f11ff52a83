"""Reading the SVG inside a notebook's HTML."""

import re
from urllib.parse import unquote
from xml.etree import ElementTree


def svg_in(html):
    return unquote(re.search(r'src="data:image/svg\+xml,([^"]+)"', html)[1])


def texts_in(html):
    """It fails unless the SVG is well formed."""
    return [node.text for node in ElementTree.fromstring(svg_in(html)).findall(".//{*}text")]
