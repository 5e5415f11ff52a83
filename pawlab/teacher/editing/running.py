"""Running a notebook from the top, in a kernel of its own that touches nobody's work."""

import os
import tempfile
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from nbclient import NotebookClient
from nbformat import NotebookNode


def run(
    notebook: NotebookNode, folder: Path, seconds: int, *private: str, **options: Any
) -> NotebookNode:
    """It fills in the outputs. Each cell has so many seconds, and `options` are nbclient's.

    `private` names more of pawlab's folders that start empty, such as "CACHE".
    """
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=seconds,
        startup_timeout=180,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        extra_arguments=["--HistoryManager.enabled=False", "--log-level=ERROR"],
        **options,
    )
    client.log.disabled = True  # Whatever it would log, it raises too.
    # With no folder to look in, the kernel is this Python, whichever others the user has.
    manager = client.create_kernel_manager()
    manager.kernel_spec_manager = KernelSpecManager(kernel_dirs=[])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        # Another program can take a port before the kernel does. A socket's path must be short.
        if os.name == "posix" and len(os.fsencode(scratch)) < 90:
            manager.transport, manager.ip = "ipc", f"{scratch}/kernel"
        names = ("AUTOSAVES", "WORK", "COURSE", *private)
        own = {f"PAWLAB_{name}": f"{scratch}/{name}" for name in names}
        return client.execute(cwd=str(folder), env=os.environ | own, cleanup_kc=True)
