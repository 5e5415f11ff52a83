"""What every test shares: private folders, the slow mark, and Hypothesis runs that repeat."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from pawlab.notebook.open_lesson import NOTEBOOK
from tests.builds import built_site, installed, rebuilt_site, wheel_environment  # noqa: F401 - Fixtures.
from tests.slow import is_slow

settings.register_profile(
    "quick",
    max_examples=25,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
# A wider search with new examples each time: pytest --hypothesis-profile thorough
settings.register_profile(
    "thorough", settings.get_profile("quick"), max_examples=1000, derandomize=False
)
settings.load_profile("quick")


def pytest_configure(config):
    # Not a fixture: notebook cells use no fixtures, and their kernels must inherit these too.
    folder = tempfile.TemporaryDirectory(prefix="pawlab-tests-", ignore_cleanup_errors=True)
    environment = pytest.MonkeyPatch()
    environment.setenv("PAWLAB_CACHE", str(Path(folder.name, "cache")))
    environment.setenv("PAWLAB_AUTOSAVES", str(Path(folder.name, "autosaves")))
    environment.delenv("PAWLAB_WORK", raising=False)
    config.add_cleanup(folder.cleanup)
    config.add_cleanup(environment.undo)


@pytest.hookimpl(tryfirst=True)  # Before -m reads the marks.
def pytest_collection_modifyitems(items):
    for item in items:
        if is_slow(item.nodeid):
            item.add_marker(pytest.mark.slow)


@pytest.fixture
def as_a_new_notebook(tmp_path, monkeypatch):
    """An empty folder, and nobody's name or answers."""
    monkeypatch.chdir(tmp_path)
    NOTEBOOK.clear()
    yield
    NOTEBOOK.clear()


@pytest.fixture(autouse=True, scope="module")
def no_lesson_is_left_open():
    yield
    NOTEBOOK.clear()
