"""The examples in the pages on rules and saves are true."""

import doctest
import re
from pathlib import Path

from pawlab import load_game

DOCS = Path(__file__).parents[1] / "docs"


def test_the_examples_of_the_rules():
    result = doctest.testfile(str(DOCS / "rules.md"), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_the_example_save_is_what_pawlab_writes(tmp_path):
    text = re.search(r"```json\n(.*?)```", (DOCS / "saves.md").read_text("utf-8"), re.DOTALL)[1]
    (path := tmp_path / "game.json").write_text(text)
    assert load_game(path).save(path).read_text() == text
