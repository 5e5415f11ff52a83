"""What ipywidgets and Colab lack: a box that opens again, and shows in ipywidgets 7 and 8 alike."""

from IPython.display import display
from ipywidgets import Box, Layout, Widget

from pawlab.support.hosts import colab_output

_VIEW = "application/vnd.jupyter.widget-view+json"


class ReopeningBox(Box):
    children: tuple[Widget, ...]

    def close(self) -> None:
        super().close()
        # ipywidgets 7 hides the method, which this box needs again once it reopens.
        self.__dict__.pop("_ipython_display_", None)

    def _reopen(self) -> None:
        """Under a new id, since a page takes a closed widget's for dead."""
        self.children, self.layout, self._model_id = (), Layout(), None
        self.open()

    def _show_view(self) -> None:
        if colab := colab_output():
            colab.enable_custom_widget_manager()  # Or it draws only ipywidgets' own widgets.
        # By hand, since ipywidgets 7 has no method that gives it.
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        display({"text/plain": "", _VIEW: view}, raw=True)
