"""An ipycanvas Canvas that depends on nothing outside its own output.

ipycanvas sends all drawing through one manager. Colab gives each cell its own frame, where that
manager would draw every other board too, and could stop for good at a canvas that has been closed.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import PathFinder
from types import SimpleNamespace

from pawlab.support.hosts import colab_output

# ipycanvas imports Pillow at once, for calls that we never make. A browser's Python has none.
if _lacks_pillow := "PIL" not in sys.modules and not PathFinder.find_spec("PIL"):
    sys.modules["PIL"] = SimpleNamespace(Image=None)  # type: ignore[assignment]
try:
    from ipycanvas.canvas import Canvas, _CanvasManager
finally:
    if _lacks_pillow:
        del sys.modules["PIL"]

# Colab fetches a widget's script from npm, and not from the installed package. This release is
# known to be there, and takes the same commands as 0.14.
_SCRIPT_ON_COLAB = "0.13.3"


class _Manager(_CanvasManager):
    def __init__(self, version: str) -> None:
        self._model_module_version = version  # Its own __init__ passes no trait on.
        super().__init__()


class Surface(Canvas):
    def __init__(self, width: float, height: float) -> None:
        version = _SCRIPT_ON_COLAB if colab_output() else Canvas._model_module_version.default_value
        super().__init__(
            width=width,
            height=height,
            _canvas_manager=_Manager(version),
            _model_module_version=version,
            _view_module_version=version,
        )

    @contextmanager
    def one_message(self) -> Iterator[None]:
        """Send what is drawn meanwhile all at once."""
        manager = self._canvas_manager
        # Each message names the canvas, since a new page has not heard which is meant.
        manager._caching, manager._current_canvas = True, None
        try:
            yield
        finally:
            manager.flush()

    def close(self) -> None:
        super().close()
        self._canvas_manager.close()
