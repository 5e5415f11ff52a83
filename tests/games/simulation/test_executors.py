"""An executor spreads the work and changes nothing else."""

import multiprocessing
import pickle
import random
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import nbformat
import pytest
from nbclient import NotebookClient

from pawlab import BotError, OptionError, capers, simulate
from pawlab.games.simulation.executors import Parcel
from pawlab.games.simulation.job import SHARED_GENERATOR
from pawlab.support.progress_bar import ProgressBar


@pytest.fixture(scope="module")
def processes():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        yield pool


@pytest.fixture(scope="module")
def threads():
    with ThreadPoolExecutor(1) as pool:
        yield pool


@pytest.fixture(scope="module")
def dask():
    from distributed import Client, LocalCluster

    on_loopback = {"host": "127.0.0.1", "dashboard_address": None}
    quiet = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=1, threads_per_worker=1, scheduler_kwargs=quiet, **on_loopback) as c,
        Client(c) as client,
    ):
        yield client


@pytest.fixture(params=["processes", "threads", "dask"])
def executor(request):
    return request.getfixturevalue(request.param)


def test_a_bot_keeps_its_own_random_through_a_scheduler_that_sends_it_on():
    parcel = Parcel((lambda: random.random(), SHARED_GENERATOR))
    for _ in range(2):
        parcel = pickle.loads(pickle.dumps(parcel))
    bot, generator = parcel.job
    generator.seed(1)
    random.random()
    assert bot() == random.Random(1).random()


def test_the_same_seed_gives_the_same_games(executor):
    def coin(view):
        return random.choice(view.legal_moves)

    for arguments in (
        ("capers", "greedy", 120_000),
        ("capers", [coin, "hard"], 12),
        ("dig", ["fetch", "fetch"], 4),
    ):
        here, there = (simulate(*arguments, seed=2, executor=e) for e in (None, executor))
        assert there.turns.tolist() == here.turns.tolist()
        assert there.scores.tolist() == here.scores.tolist()
        assert there.game(-1).history == here.game(-1).history


def test_a_bots_random_numbers_are_safe_from_the_workers_own(processes):
    choice = random.choice

    def disturbed(view):
        if multiprocessing.parent_process():
            __import__("random").random()
        return choice(random.sample(view.legal_moves, 2))

    here, there = (simulate("capers", disturbed, 5, 1, executor=e) for e in (None, processes))
    assert there.turns.tolist() == here.turns.tolist()


def test_a_bots_error_is_the_same_as_without_an_executor(executor):
    def rare(view):
        return 1 / 0 if len(view.remembered) > 22 else capers.greedy(view)

    errors = []
    for where in (None, executor):
        with pytest.raises(BotError) as caught:
            simulate("capers", rare, 30, seed=1, executor=where)
        errors.append(caught.value._render_traceback_())
    assert errors[0] == errors[1]
    assert any("of rare:  return 1 / 0" in line for line in errors[1])
    assert "#game0'" not in str(caught.value)


def test_an_error_that_only_a_worker_meets_keeps_the_learners_line(threads):
    def homesick(view):
        assert threading.current_thread() is threading.main_thread()
        return view.legal_moves

    with pytest.raises(BotError, match="homesick raised AssertionError") as caught:
        simulate("capers", homesick, 2, seed=1, executor=threads)
    assert "of homesick:  assert" in caught.value.__notes__[0]


def test_an_interrupt_keeps_what_came_back(threads, monkeypatch):
    def interrupt(bar, amount):
        if amount:
            raise KeyboardInterrupt

    monkeypatch.setattr(ProgressBar, "advance", interrupt)
    results = simulate("dig", ["fetch", "fetch"], 200, seed=1, executor=threads)
    assert 0 < results.games < 200
    assert results.game(-1).turns == results.turns[-1]


def test_an_executor_that_cannot_work_is_explained(processes):
    lock = threading.Lock()
    with pytest.raises(OptionError, match="cannot pickle"):
        simulate("capers", lambda view: lock and view.legal_moves, 1, executor=processes)
    closed = ThreadPoolExecutor()
    closed.shutdown()
    with pytest.raises(OptionError, match="start a new one"):
        simulate("capers", "greedy", executor=closed)


NOTEBOOK = """
import multiprocessing, pawlab
from concurrent.futures import ProcessPoolExecutor
pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
---
def unknown(view):
    return [f"flip {spot}" for spot in view.unknown_spots or view.face_down]
def my_bot(view):
    return view.legal_moves if view.roll == 1 else unknown(view)
---
me = pawlab.Bot(my_bot, memory=lambda cards: cards[-4:])
runs = [pawlab.simulate("capers", [me], 10, seed=1, executor=e) for e in (pool, None)]
runs[0].turns.tolist() == runs[1].turns.tolist()
---
def broken(view):
    return view.remembered[99]
pawlab.simulate("capers", [broken], 10, seed=1, executor=pool)
---
pool.shutdown()
runs[0].plot()
"""


def test_a_bot_from_a_notebook_cell_runs_in_a_process_pool():
    cells = [nbformat.v4.new_code_cell(source.strip()) for source in NOTEBOOK.split("---")]
    notebook = nbformat.v4.new_notebook(cells=cells)
    NotebookClient(notebook, timeout=300, allow_errors=True).execute()
    same, error, chart = ([o for o in c.outputs if o.get("data") != {}] for c in notebook.cells[2:])
    assert same[0].data["text/plain"] == "True"
    assert "At line 2 of broken:  return view.remembered[99]" in error[0].traceback
    assert [set(output.data) for output in chart] == [{"text/plain", "text/html"}]
