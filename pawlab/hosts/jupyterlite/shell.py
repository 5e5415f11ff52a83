"""Where JupyterLite's shell differs from an ordinary kernel's."""

import os
from typing import Any


def mend_the_shell(ipython: Any, home: str) -> None:
    # It is not told which message it answers, though its kernel is.
    type(ipython).parent_header = property(lambda self: getattr(self.kernel, "_parent_header", {}))
    ipython.Completer.use_jedi = False  # A site leaves Jedi out, since it slows every start.

    def go_home() -> None:
        """JupyterLite has moved to a folder of its own, which lasts only with a service worker."""
        ipython.events.unregister("pre_execute", go_home)
        os.chdir(home)

    ipython.events.register("pre_execute", go_home)
