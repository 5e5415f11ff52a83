"""All that a lesson uses, in a site's kernel. One tab serves every test, since a start is slow."""

import json
import re
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pawlab.games.capers.solver import solutions
from pawlab.games.capers.solver.model import Deck
from tests.browser.servers import CHROMEBOOK
from tests.browser.site_kernel import run_cell
from tests.browser.sites import SiteNotebook
from tests.released import observations
from tests.released.test_promises import recorded
from tools.editions import read, worked_lessons

AFRESH = """
from ipywidgets import Widget
from pawlab.notebook.open_lesson import NOTEBOOK
Widget.close_all()
from pawlab.widgets import stills
NOTEBOOK.clear()
stills.HAS_PICTURES = True  # To be compared with those of the stored lessons.
get_ipython().pawlab_hooks.luck = None
get_ipython().reset(new_session=False)
import pawlab
"""
SAMPLES = """
import pawlab
from pawlab import capers
from pawlab.course.listing import installed_course
from pawlab.course.practice import problem_for
from pawlab.games.engine.review import review_game

def first_unknown(view):
    return capers.greedy(view)

def played(name, bots, seed, **options):
    return pawlab.simulate(name, bots, 1, seed=seed, **options).game(0)

def practice():
    kinds = [(one, k) for one in installed_course() for k in range(len(one.practice_kinds))]
    problems = [problem_for(one, 2**40 + one.number, k + 1) for one, k in kinds]
    return [(p.question.prompt, p.figure.description, p.question.right_answer) for p in problems]

def explorer():
    with __import__("contextlib").closing(pawlab.explore(games=2000, seed=3)) as shown:
        return shown.results, shown.results.turns.tolist()

def batch():
    bots = [pawlab.Bot("greedy", pawlab.memory.Fading(0.8)), "medium", "random"]
    results = pawlab.simulate("capers", bots, 2000, seed=2**63 + 5)
    return results, results.turns.tolist(), results.plot()

SAMPLES = {
    "batch": batch,
    "several batches": lambda: pawlab.simulate("capers", ["greedy"], 45_000, seed="many"),
    "engine": lambda: pawlab.simulate("capers", [first_unknown, "easy"], 20, seed=2**63 + 5),
    "codes": lambda: pawlab.share(played("dig", ["fetch"] * 2, 2**52), "Zoë"),
    "practice": practice,
    "solve": lambda: [round(capers.expected_turns(s, 6, 3), 9) for s in ("random", "optimal")],
    "explorer": explorer,
    "review of a solo game": lambda: review_game(played("capers", ["easy"], 1)),
    "review for two": lambda: review_game(played("capers", ["easy", "expert"], 1, ranks=4)),
    "review of DIG": lambda: review_game(played("dig", ["fetch", "easy"], 1)),
}
"""
CHART = "pawlab.charts.bars([3, 5])"
GAMES = 'pawlab.simulate("capers", ["greedy"], 10'
REFUSALS = {
    f"{CHART}.figure": "right-click",
    f"{CHART}.png()": "right-click",
    f"{CHART}.save('turns')": "right-click",
    f"{GAMES}).to_frame()": "use to_csv",
    'pawlab.new_game("dig").to_frame()': "use to_csv",
    "import pandas as pd": "lists or NumPy",
    "import matplotlib.pyplot as plt": "pawlab.charts",
    "%matplotlib inline": "pawlab.charts",
    "from scipy.stats import binom": "no module called scipy",
    "%pip install pandas": "Nothing can be installed",
    "!pip install pandas": "Nothing can be installed",
    "!pawlab print": "A PDF cannot be made",
    "!ls": "cannot run other programs",
    "import subprocess; subprocess.run('ls')": "cannot run other programs",
    "import threading; threading.Thread(target=print).start()": "one thing at a time",
    "import multiprocessing; multiprocessing.Pool()": "one thing at a time",
    "import concurrent.futures as f; f.ProcessPoolExecutor()": "one thing at a time",
    f"import concurrent.futures as f; {GAMES}, executor=f.ThreadPoolExecutor())": "no executor",
    "input('Your name?')": "put the answer in the code",
    "pawlab.capers.expected_turns('optimal', ranks=10)": "a browser's limit",
    "pawlab.capers.starter_wins('optimal')": "the largest deck that fits has ranks=7",
    "[0] * 2**30": "smaller numbers",
    "def again(): again()\nagain()": "kept calling itself",
}
IMPATIENT = """
from pawlab.hosts.jupyterlite import runaways
from pawlab.exercises.judging import guarded_calls
usual = runaways.MOST_BEATS, guarded_calls.CALL_SECONDS
runaways.MOST_BEATS, guarded_calls.CALL_SECONDS = 1, 0.2
"""
CHECK = 'def careful_hunt():\n    {}\npawlab.check("careful_hunt", careful_hunt)'


@pytest.fixture(scope="module")
def tab(browser, host):
    """On plain HTTP, where there is no service worker."""
    with closing(browser.new_context(viewport=CHROMEBOOK)) as context:
        context.set_default_timeout(60_000)
        yield SiteNotebook(context, host.plain_url, "play_capers.ipynb")


@pytest.fixture
def run(tab):
    tab.python(AFRESH)
    return lambda code: run_cell(tab, code)


@pytest.fixture
def impatient(tab, run):
    tab.python(IMPATIENT)
    yield
    tab.python("runaways.MOST_BEATS, guarded_calls.CALL_SECONDS = usual")


def code_cells(path):
    return [cell for cell in read(path).cells if cell.cell_type == "code"]


def contents(outputs, cell):
    """In short lines, so that pytest shows the first that differs.

    A hand-in's record is the whole workbook, which may gain documents before a lesson is rebuilt.
    """
    wanted = ("text", "data") if "hand_in(" in cell.source else ("text", "data", "metadata")
    parts = [[output.get(part) for part in wanted] for output in outputs]
    parts = json.loads(json.dumps(parts), object_hook=without_checksums)
    return json.dumps(parts, indent=0, sort_keys=True).splitlines()


def without_checksums(fields):
    """Of questions.py, which a comment changes, and of the notebook, which these cells lack."""
    return {key: it for key, it in fields.items() if key not in ("origin", "outline", "asked_by")}


@pytest.mark.parametrize("path", worked_lessons(), ids=lambda path: path.stem)
def test_a_worked_lesson_shows_the_same_words_pictures_and_records(run, path):
    results = {}
    for cell in code_cells(path):
        ran = run(cell.source)
        assert not ran.errors, cell.source
        assert contents(ran.outputs, cell) == contents(cell.outputs, cell), cell.source
        records = [output.get("metadata", {}).get("pawlab", {}) for output in ran.outputs]
        results |= {one["question"]: one["result"] for one in records if one.get("kind") == "check"}
    assert set(results.values()) == (set() if "_quiz" in path.parent.name else {"right"})


def test_released_seeds_give_the_same_results_and_codes(tab, run):
    assert not run(Path(observations.__file__).read_text("utf-8")).errors
    results = tab.python("print(json.dumps({name: seeded(name) for name in SEEDED}))")
    assert json.loads(results) == recorded("seeded.json")


def test_simulations_practice_and_reviews_are_those_of_cpython(tab, run):
    here = {}
    exec(SAMPLES, here)
    assert not run(SAMPLES).errors
    for name, sample in here["SAMPLES"].items():
        assert tab.python(f"print(repr(SAMPLES[{name!r}]()))") == repr(sample()).strip(), name


def test_the_standard_game_is_fetched_when_needed_and_solved_if_it_cannot_be(tab, run, host):
    stem = solutions.path_for(Deck(9, 4, (1, 2, 3)), "greedy").stem
    [greedy] = host.folder.glob(f"python/solved/{stem}-*")
    name = greedy.relative_to(host.folder).as_posix()
    ask = """
from unittest.mock import patch
from pawlab.games.capers.solver import solutions
solutions.solution.cache_clear()
with patch.object(solutions, "sweep", side_effect=LookupError("Solving here")):
    print(round(pawlab.capers.expected_turns("greedy"), 3))
"""
    assert run(ask).text == "9.334"
    host.broken.add(name)
    try:
        session = tab.context.new_cdp_session(tab.page)
        session.send("Network.clearBrowserCache")
        assert "LookupError: Solving here" in run(ask).text
    finally:
        host.broken.remove(name)
        host.missing[:] = [other for other in host.missing if other != name]


def test_what_cannot_work_says_so_in_one_sentence(run):
    for code, advice in REFUSALS.items():
        *places, sentence = run(code).text.splitlines()
        assert advice in sentence, code
        assert all(place.startswith("At line") for place in places), code
        assert "pip" not in sentence
        assert not re.search(r"[.?] [A-Z]", sentence)


def test_a_chart_with_its_own_draw_keeps_its_numbers(run):
    [shown] = run('pawlab.charts.Chart("T", "x", "y", print, ["x", "y"], [[4, 19]])').outputs
    assert "use bars, lines or histogram" in shown.data["text/html"]
    assert ">19<" in shown.data["text/html"]


def test_a_beginners_error_still_gets_its_sentence(run):
    assert "Python needs in quotes" in run("answer = 21%").text
    assert "you may mean `pawlab`" in run("pawlabb").text


def test_none_and_huge_numbers_cross_between_the_kernel_and_the_page(tab, run):
    [shown] = run("display({'text/plain': ''}, raw=True, metadata={'a': [{'b': None}, 2**60]})")[0]
    assert shown.metadata.a[0] == {"b": None}
    assert shown.metadata.a[1] == pytest.approx(2**60)
    tab.type("import ipywidgets\nbox = ipywidgets.Dropdown(options='ab')\nbox", 1)
    tab.run(1)
    expect(tab.page.locator(".widget-dropdown select")).to_have_value("a")
    tab.python("box.value = None")
    expect(tab.page.locator(".widget-dropdown select")).to_have_value("")


@pytest.mark.parametrize(
    "body, words",
    [
        ("while True: pass", "ran so long"),
        ("while True: print('x')", "ran so long"),
        ("import random\n    while True: random.shuffle([1, 2])", "while True: random.shuffle"),
        ("return careful_hunt()", "kept calling itself"),
        ("return input()", "waits for `input`"),
    ],
)
def test_a_check_stops_a_function_that_runs_away(run, impatient, body, words):
    ran = run(CHECK.format(body))
    assert words in ran.text
    assert not ran.errors


def test_a_check_stops_a_function_that_fills_the_memory(run):
    assert "memory" in run(CHECK.format("x = 'a'\n    while True: x += x")).text


def test_an_endless_bot_is_stopped_in_a_simulation(run, impatient):
    [error] = run(
        'def bot(view):\n    while True: pass\npawlab.simulate("capers", [bot], 5)'
    ).errors
    assert "ran so long" in error
    assert "At line 2 of bot" in error


def test_a_table_offers_to_go_on_without_an_endless_bot(tab, run, impatient):
    bot = "def bot(view):\n    while True: print(view)\n"
    board = tab.show(f"{bot}table = pawlab.play_capers(bots=[bot], first=1)\ntable", 1)
    board.click(board.button("Play at random from now on"))
    expect(board.prompt).to_contain_text("Your turn")


def test_endless_printing_is_cut_short_and_stopped(run, impatient):
    ran = run("view = pawlab.new_game('capers').view()\nwhile True: print(view)")
    assert "the rest is not shown" in ran.text
    assert "It kept printing" in ran.errors[0]
    assert len(ran.text) < 400_000
    assert run("print('Again')").text == "Again"


def test_a_long_wait_made_of_short_calls_is_left_alone(run, impatient):
    slow = """
import time
def bot(view):
    until = time.monotonic() + 0.1
    while time.monotonic() < until: pass
    return view.legal_moves
start = time.monotonic()
while time.monotonic() < start + 3:
    pawlab.simulate("capers", [bot], 1, ranks=2, copies=1)
"""
    assert not run(slow).errors


def test_a_tournament_stops_an_endless_bot_and_plays_on(run):
    code = """
def stuck(view):
    while True: pass
pawlab.tournament("capers", {"stuck": stuck, "plain": lambda view: view.legal_moves}, 2, seconds=1)
"""
    text = run(f"import pawlab{code}").text
    assert "stuck forfeited 2 games" in text
    assert "while True: pass" in text


def test_tab_completes_and_shift_tab_explains(tab, run):
    tab.type("", 1)
    (editor := tab.page.locator(".jp-CodeCell .cm-content").first).click()
    tab.page.keyboard.type("pawlab.simulated_c")
    tab.page.keyboard.press("Tab")
    tab.page.locator(".jp-Completer-item", has_text="simulated_class").click()
    expect(editor).to_have_text("pawlab.simulated_class")
    editor.press("End")
    tab.page.keyboard.type("(")
    tab.page.keyboard.press("Shift+Tab")
    expect(tab.page.locator(".jp-Tooltip")).to_contain_text("Example:")
