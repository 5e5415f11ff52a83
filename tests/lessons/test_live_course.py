"""The learner's code touches the game: what holds of the course as a whole."""

import inspect
import json
import re

import pytest

from pawlab.lesson.props import Lesson
from pawlab.lesson.start import props_of
from tests.lessons.catalog import TAUGHT
from tests.lessons.sitting import sitting
from tools.lesson_shape import FURTHER

FOLDERS = TAUGHT
EACH = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
MOST_HELPERS = 30


def core_code(folder):
    path = folder.path.parents[1] / folder.file_name
    cells = [
        (it["cell_type"], "".join(it["source"])) for it in json.loads(path.read_bytes())["cells"]
    ]
    end = next((n for n, (_, source) in enumerate(cells) if FURTHER in source), None)
    return [source for kind, source in cells[:end] if kind == "code"]


def helpers_of(folder):
    props = props_of(folder)
    return {n: getattr(props, n) for n in set(dir(props)) - set(dir(Lesson)) if n[0] != "_"}


def test_few_helpers_remain():
    assert sum(len(helpers_of(folder)) for folder in FOLDERS) <= MOST_HELPERS


@EACH
def test_each_helper_is_used_and_explains_every_argument(folder):
    used = set(re.findall(r"\blesson\.(\w+)\(", "\n".join(folder.learners_code)))
    assert used == set(helpers_of(folder))
    for name, helper in helpers_of(folder).items():
        arguments = list(inspect.signature(helper).parameters)[1:]
        assert helper.__doc__, name
        assert [one for one in arguments if one not in helper.__doc__] == [], name


@EACH
def test_a_lesson_with_a_table_questions_its_game(folder):
    core = "\n".join(core_code(folder))
    if "pawlab.play_" in core:
        assert re.search(r"\btable\.(game|all_games|finished_games|paint|watch)\b", core)


def test_at_least_ten_cores_follow_their_board():
    follows = re.compile(r"(?s)^%%live\n.*\btable\b|\btable\.(paint|watch)\(")
    assert sum(any(map(follows.search, core_code(folder))) for folder in FOLDERS) >= 10


@EACH
def test_no_lesson_asks_for_a_cell_to_be_run_again_to_see_the_game(folder):
    sources = [path.read_text(encoding="utf-8") for path in folder.path.glob("*.py")]
    assert not re.search(r"(?i)run (this|that|the) cells? again", "\n".join(sources))


@pytest.mark.slow
@pytest.mark.parametrize(
    "name, rules",
    [("why_not_add", "die=[9]"), ("am_i_due", "ranks=9"), ("what_is_memory_worth", "bots=[]")],
)
def test_no_comparison_is_drawn_while_only_the_table_has_its_new_rules(tmp_path, name, rules):
    charts = "[box._still().text for box in in_use() if box._is_light]"

    def comparisons():
        mia.live("")
        return [text for text in mia.value(charts) if "Where the number comes from" in text]

    with sitting(name, tmp_path) as mia:
        mia.python("from pawlab.widgets.shell import in_use")
        assert comparisons()
        mia.change(rules, "ranks=8" if rules == "ranks=9" else f"{rules}, ranks=8")
        mia.run("ranks=8")
        assert comparisons() == []
        mia.run_all()
        assert comparisons()
