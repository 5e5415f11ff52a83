"""Another Python, which is sent pickles and answers in JSON, since it is not trusted.

It is a new program and no fork, so it has none of this one's secrets, needs no `__main__` guard,
and starts in the same way on every system.
"""

import json
import os
import pickle
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

_START = (
    "import json, sys; path, main = json.loads(sys.argv.pop()); sys.path += path; "
    "from importlib import import_module; import_module(main).main()"
)
_ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")


class Gone(Exception):
    """The process has ended, or has sent something that is no answer."""


class Child:
    """It runs a module's `main()`, with a folder of its own for temporary files."""

    def __init__(self, module: str, path: Sequence[str] = (), stays_here: bool = False) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="pawlab-", ignore_cleanup_errors=True)
        self.folder = Path(self._folder.name)
        start = json.dumps([[*path, str(Path(__file__).parents[3])], module])
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, start],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=None if stays_here else self.folder,
            env=os.environ | _ONE_THREAD | {"TMPDIR": str(self.folder), "PYTHONHASHSEED": "0"},
            # A group of its own gets no Ctrl+C, and can be ended with all that it has started.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )

    def ask(self, message: object, most_bytes: int = -1) -> Any:
        sent = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
        assert self.process.stdin
        assert self.process.stdout
        try:
            self.process.stdin.write(sent)
            self.process.stdin.flush()
            return json.loads(self.process.stdout.readline(most_bytes))
        except (OSError, ValueError, RecursionError):
            raise Gone from None

    def kill(self) -> None:
        """Safe from another thread. Whoever waits for an answer gets Gone."""
        if sys.platform == "win32":
            command = ["taskkill", "/F", "/T", "/PID", str(self.process.pid)]
            subprocess.run(command, capture_output=True, creationflags=subprocess.CREATE_NO_WINDOW)
        elif self.process.returncode is None:  # Until it is waited for, its number is its own.
            with suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        self.process.wait()
        for pipe in filter(None, (self.process.stdin, self.process.stdout)):
            with suppress(OSError):
                pipe.close()
        self._folder.cleanup()


def serve(answer: Callable[[Any], object]) -> None:
    """The child's end. What its code prints goes nowhere, and so cannot pass for an answer."""
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1):
        os.dup2(nowhere, stream)
    # Anything that is not JSON is sent as null, which is no move.
    encode = json.JSONEncoder(separators=(",", ":"), default=lambda thing: None).encode
    while questions.peek(1):
        answers.write(f"{encode(answer(pickle.load(questions)))}\n".encode())
        answers.flush()
