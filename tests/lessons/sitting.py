"""A learner's edition in a real kernel, where its live cells follow the table."""

import json
import sys
import time
from contextlib import contextmanager

from tests.hosts.kernels import kernel
from tools import editions

_SETUP = "import json\nfrom pawlab.widgets.live.worker import WORKER"
_BOXES = "[(box.is_wanted, box.code.source, box._still().text) for box in WORKER.boxes]"


@contextmanager
def sitting(lesson, folder, *change):
    """Mia has pressed Run All. `change` is a text in the cells, and what she has put there."""
    with kernel(sys.executable, folder, lambda cell: {"cellId": cell}) as page:
        page.run(_SETUP)
        mias = Sitting(page, editions.read(editions.learners_lesson(lesson)))
        mias.change(f'start("{lesson}")', f'start("{lesson}", "Mia")')
        if change:
            mias.change(*change)
        mias.shown = mias.run_all()
        yield mias


class Sitting:
    def __init__(self, page, notebook):
        self.page, self.cells = page, [cell for cell in notebook.cells if cell.cell_type == "code"]

    def change(self, old, new):
        cell = self._cell(old)
        cell.source = cell.source.replace(old, new)

    def run(self, text):
        """What the first cell that holds a text shows."""
        cell = self._cell(text)
        return self.page.text(cell.source, cell.id)

    def run_all(self):
        shown = "\n".join(self.page.text(it.source, it.id, leaving_out=None) for it in self.cells)
        assert "Traceback" not in shown and "Python is stuck" not in shown
        return shown

    def python(self, code):
        return self.page.text(code)

    def value(self, code):
        return json.loads(self.python(f"print(json.dumps({code}))"))

    def live(self, text):
        """What the live cell that holds a text shows, once all have caught up."""
        for looks in range(1, 40):
            boxes = self.value(_BOXES)
            if not any(is_behind for is_behind, _, _ in boxes):
                assert [shown for _, _, shown in boxes if "Python is stuck" in shown] == []
                return next(shown for _, source, shown in boxes if text in source)
            time.sleep(0.1 * looks)  # Each look makes a slow run start again.
        raise AssertionError("A live cell never caught up.")

    def _cell(self, text):
        return next(cell for cell in self.cells if text in cell.source)
