"""Where JupyterLite's shell differs from an ordinary kernel's."""

import importlib
from collections.abc import Callable
from typing import Any

_LARGEST_EXACT = 2**53 - 1


def mend_the_shell(ipython: Any) -> None:
    # It is not told which message it answers, though its kernel is.
    type(ipython).parent_header = property(lambda self: getattr(self.kernel, "_parent_header", {}))
    ipython.Completer.use_jedi = False  # A site leaves Jedi out, since it slows every start.


def send_as_json_would(ipython: Any) -> None:
    """The kernel hands its messages to JavaScript as they are, and not as JSON.

    So None would arrive as `undefined` and lose its key, which spoils a record, and `null` would
    come back as something other than None.
    """
    null = importlib.import_module("pyodide.ffi").jsnull
    comm = importlib.import_module("pyodide_kernel.comm").Comm

    def for_the_page(value: Any) -> Any:
        if type(value) is int and abs(value) > _LARGEST_EXACT:
            return float(value)  # A BigInt would stop the whole message.
        return null if value is None else value

    def from_the_page(value: Any) -> Any:
        return None if value is null else value

    hook, manager = ipython.displayhook, ipython.kernel.comm_manager
    ipython.display_pub.publish = _converting(ipython.display_pub.publish, for_the_page)
    hook.write_format_data = _converting(hook.write_format_data, for_the_page, skip=1)
    comm.publish_msg = _converting(comm.publish_msg, for_the_page)
    manager.comm_msg = _converting(manager.comm_msg, from_the_page)


def _converting(send: Callable[..., Any], convert: Callable[[Any], Any], skip: int = 0) -> Any:
    """`send`, with all that its dictionaries hold converted, after the first `skip` arguments."""

    def deeply(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: deeply(item) for key, item in value.items()}
        return list(map(deeply, value)) if isinstance(value, list | tuple) else convert(value)

    def argument(value: Any) -> Any:
        return deeply(value) if isinstance(value, dict) else value

    def converted(*args: Any, **kwargs: Any) -> Any:
        named = {name: argument(value) for name, value in kwargs.items()}
        return send(*args[:skip], *map(argument, args[skip:]), **named)

    return converted
