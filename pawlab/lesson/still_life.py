"""A picture that is only to be looked at."""

from pawlab.drawing.picture import Picture
from pawlab.drawing.svg import html_picture


class StillLife:
    def __init__(self, picture: Picture) -> None:
        self._picture = picture

    def _repr_html_(self) -> str:
        return html_picture(self._picture)

    def __repr__(self) -> str:
        return self._picture.description
