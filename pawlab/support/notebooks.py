"""The notebook's kernel, where there is one."""

import os
import sys
from typing import Any


def shell() -> Any:
    """IPython's shell, or None in a plain program. It is never imported for the asking."""
    ipython = sys.modules.get("IPython")
    return ipython.get_ipython() if ipython else None


def request() -> dict[str, Any]:
    """The message that the kernel is answering."""
    return getattr(shell(), "parent_header", None) or {}


def running_code() -> str:
    return str(request().get("content", {}).get("code", ""))


def named_cell() -> str:
    """The page's name for the cell that is running. Empty if there is no page."""
    metadata = request().get("metadata", {})
    return str(metadata.get("cellId") or metadata.get("colab", {}).get("cell_id") or "")


def page_id() -> str:
    """A name for the page that sent the request. A reload gives the page another."""
    return str(request().get("header", {}).get("session", ""))


def is_under_nbval() -> bool:
    """nbval is the one runner of notebooks that works inside pytest and keeps no history."""
    in_pytest = "PYTEST_CURRENT_TEST" in os.environ or "PYTEST_VERSION" in os.environ
    content = request().get("content", {})
    return in_pytest and content.get("store_history") is False and not content.get("stop_on_error")
