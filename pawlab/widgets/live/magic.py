"""`%%live`. Importing this module loads no widget library."""

from pawlab.support.errors import OptionError
from pawlab.support.notebooks import shell


def live(line: str, cell: str) -> None:
    """Run this cell now, and again after every move at each table that it names.

    It also runs again when a name that it reads is given a new value, or when a card that it
    looks at is answered. `%%live` stands alone on the cell's first line:

        %%live
        view = table.game.view()
        print("I need", view.needed)
    """
    from pawlab.widgets.live import code
    from pawlab.widgets.live.box import LiveBox

    if line.strip() and not line.strip().startswith("#"):
        raise OptionError("`%%live` stands alone on its line. Put your code on the lines below it.")
    LiveBox(code.cell(cell, shell().user_ns))


def register() -> None:
    if ipython := shell():
        ipython.register_magic_function(live, "cell")
