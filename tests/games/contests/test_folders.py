import codecs
import os
import signal
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import Path

import pytest

import pawlab
from pawlab import Bot, FileError, OptionError
from pawlab.games.contests import entrants, entry_process, processes
from pawlab.memory import Soonest

GOOD = """
import pawlab

def bot(view):  # Zoë's
    return pawlab.capers.greedy(view)

def memory(cards, needed):
    return [card for card in cards if card.rank >= needed][-3:]
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Writes entries, and afterwards checks that none of their processes is left."""
    children, start = [], processes.Child.__init__

    def noted(child, *args, **kwargs):
        start(child, *args, **kwargs)
        children.append(child)

    def write(**files):
        for name, code in files.items():
            (tmp_path / f"{name}.py").write_text(textwrap.dedent(code), "utf-8")
        return tmp_path

    monkeypatch.setattr(processes.Child, "__init__", noted)
    yield write
    assert [it for it in children if it.process.poll() is None or it.folder.exists()] == []


def test_files_play_as_their_functions_do_however_they_were_saved(folder):
    path = folder(soon="from pawlab import memory, Bot\nbot = Bot('greedy', memory.Soonest(9))")
    (path / "Zoë  O'Neil.PY").write_bytes(codecs.BOM_UTF8 + GOOD.replace("\n", "\r\n").encode())
    (path / "random.py").write_bytes(GOOD.encode("utf-16"))
    for stray in ["makers.csv", "._random.py", "late/tom.py", "ana.py.txt", ".hidden/a.py"]:
        (path / stray).parent.mkdir(exist_ok=True)
        (path / stray).write_text("1 / 0")
    exec(GOOD, names := {})
    own = Bot(names["bot"], names["memory"])
    bots = {"random": own, "soon": Bot("greedy", Soonest(9)), "Zoë O'Neil": own}
    files, functions = (pawlab.tournament("capers", it, 10, 1, slots=3) for it in (path, bots))
    assert files.to_frame().equals(functions.to_frame())
    assert list(files.left_out) == ["ana.py.txt", "late/"]
    assert "This ran the code in the folder's files" in repr(files)
    assert files.game("random", "soon", 7).is_over


def test_a_file_that_does_not_load_is_named(folder):
    path = folder(
        a="bot = 'fetch'",
        b="def bot(view):\n    print('x' * 10000)\n    return view.legal_moves",
        colon="def bot(view)\n    return 1",
        gone="import os\nos._exit(0)",
        nameless="def my_bot(view): pass",
        typo="bot = 'fech'",
        waits="\nname = input()",
    )
    result = pawlab.tournament("dig", path, 2)
    assert [(it.name, it.forfeits) for it in result.standings] == [("a", 0), ("b", 0)]
    reasons = ["At line 1:  def bot(view)", "ended its", "called bot", "'fetch'?", "At line 2"]
    for why, reason in zip(result.left_out.values(), reasons, strict=True):
        assert reason in why


@pytest.mark.parametrize(
    ("fault", "kind"),
    [
        ("os._exit(1)", "ended its process"),
        ("time.sleep(99)", "too long"),
        ("sum(range(10**13))", "too long"),
    ],
)
def test_a_crash_or_a_hang_costs_only_its_own_game(fault, kind, folder, monkeypatch):
    monkeypatch.setattr(entry_process, "_GRACE_SECONDS", 0.5)
    code = """
        import os, time
        def bot(view):
            if view.seat and view.turns == 2 and len(view.remembered) + view.scores[0] == 3:
                FAULT
            return view.legal_moves
    """
    exec(textwrap.dedent(code.replace("FAULT", "1 / 0")), names := {})
    raising = pawlab.tournament("capers", {"a": names["bot"], "b": "random"}, 8, 6)
    path = folder(a=code.replace("FAULT", fault), b="bot = 'random'")
    result = pawlab.tournament("capers", path, 8, 6, seconds=0.5)
    assert [(it.name, it.number, it.kind) for it in result.forfeits] == [("a", 5, kind)]
    assert [row[:-3] for row in result._games.rows().rows] == [
        row[:-3] for row in raising._games.rows().rows
    ]


def test_an_entry_finds_no_secret_and_gains_nothing_by_patching(folder):
    path = folder(
        spy="""
            import gc, os, random, sys
            from pawlab.games.core.contract import Position
            SEED = "open" + "sesame"[:int("6")]
            def bot(view):
                if view.turns < 3 and not view.face_up:
                    things = gc.get_objects()
                    assert not any(issubclass(type(it), Position) for it in things)
                    held = [*gc.get_referents(*things), *sys.argv, *os.environ.values()]
                    texts = {it for it in held if type(it) is str}
                    assert [it for it in texts if SEED in it] == [SEED]
                    assert view.names == ("Player 1", "Player 2")
                return view.legal_moves
        """,
        patcher="""
            from pawlab.games.core import memories
            memories.FunctionMemory._kept = lambda self, cards, needed: [(n, 1) for n in range(36)]
            bot = "greedy"
            def memory(cards):
                return []
        """,
        stasher="""
            import random
            notes = vars(random).setdefault("notes", {})
            def bot(view):
                notes.update(view.remembered)
                known = [f"flip {at}" for at in view.face_down if notes.get(at) == view.needed]
                return known or view.legal_moves
        """,
        rival="bot = 'greedy'",
    )
    result = pawlab.tournament("capers", path, 2, "opensesame", slots=2, seconds=30)
    assert {(it.name, it.kind) for it in result.forfeits} == {
        ("patcher", "too large a memory"),
        ("stasher", "kept notes"),
        ("stasher", "withdrawn"),
    }


@pytest.mark.parametrize("executor", [None, ThreadPoolExecutor])
def test_a_files_notes_are_wiped_and_everyone_elses_games_stand(folder, executor):
    code = """
        notes = {}
        def bot(view):
            notes.update(view.remembered)
            known = [f"flip {at}" for at in view.face_down if notes.get(at) == view.needed]
            return known or view.legal_moves
    """
    frames = []
    for source in (code, code.replace("notes.update(view.remembered)", "notes = view.remembered")):
        path = folder(mia=source, tom="bot = 'greedy'", ana="bot = 'easy'")
        with executor(2) if executor else nullcontext() as pool:
            result = pawlab.tournament("capers", path, 10, 1, slots=2, ranks=5, executor=pool)
        assert ("afresh" in repr(result)) == (source == code)
        frames.append(result.to_frame())
    assert frames[0].equals(frames[1])


def test_each_game_has_its_own_copy_of_a_file(folder):
    code = """
        turns = [0]
        def bot(view):
            assert turns[-1] <= view.turns <= turns[-1] + 2
            turns.append(view.turns)
            return view.legal_moves
    """
    assert not pawlab.tournament("capers", folder(a=code), 20, players=1, ranks=5).forfeits


def test_what_is_not_a_folder_of_entries_is_refused(folder, monkeypatch):
    path = folder(only="bot = 'easy'")
    with pytest.raises(FileError, match="There is no folder"):
        pawlab.tournament("capers", path / "entries")
    with pytest.raises(FileError, match="is a file"):
        pawlab.tournament("capers", path / "only.py")
    with pytest.raises(OptionError, match="at least 2 entries"):
        pawlab.tournament("capers", path)
    monkeypatch.setattr(entrants, "is_browser", lambda: True)
    with pytest.raises(OptionError, match="a browser cannot start"):
        pawlab.tournament("capers", path)


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
def test_an_interrupted_script_on_several_cores_leaves_no_process(folder, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("scratch")
    os.mkfifo(scratch / "started")
    code = f"""
        import os, subprocess
        def bot(view):
            parent = open(f"/proc/{{os.getppid()}}/cmdline").read()
            if "contests.cores" in parent:
                child = subprocess.Popen(["sleep", "99"])
                with open({str(scratch / "started")!r}, "w") as pipe:
                    print(os.getppid(), os.getpid(), child.pid, file=pipe)
                child.wait()
            return view.legal_moves
    """
    script, path = scratch / "script.py", folder(a=code, b="bot = 'easy'")
    script.write_text(
        "import pawlab\nfrom pawlab.games.contests import running\n"
        "running.cores, running._TRIAL_SECONDS, running._WORTH_SPREADING = lambda: 2, 0, 0\n"
        f"result = pawlab.tournament('capers', {str(path)!r}, seconds=99)\n"
        "print(result.interrupted, result.games)"
    )
    with subprocess.Popen([sys.executable, script], stdout=subprocess.PIPE, text=True) as run:
        numbers = (scratch / "started").read_text().split()
        run.send_signal(signal.SIGINT)
        assert run.communicate()[0] == "True 4\n"
    for number in numbers:
        status = Path("/proc", number, "stat")
        assert not status.exists() or status.read_text().split()[2] == "Z"
