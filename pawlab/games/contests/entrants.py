"""Who takes part: the bots of a dictionary, or the files of a folder, held to `slots`."""

import os
import unicodedata
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from pawlab.games.contests.contest import BUILT_IN_MEMORIES, Entrant, Fault, Source
from pawlab.games.contests.copies import fresh_bot
from pawlab.games.contests.referee import MOST_PROCESSES, EntryProcess
from pawlab.games.core.contract import Rules
from pawlab.games.core.memories import Memory, Perfect, Recent, Soonest
from pawlab.games.engine.bots import Bot, as_bot
from pawlab.support.arguments import MAX_NAME_LENGTH, person_name
from pawlab.support.errors import FileError, OptionError
from pawlab.support.files import as_path, decode, read_bytes
from pawlab.support.hosts import is_browser
from pawlab.support.progress_bar import ProgressBar
from pawlab.support.words import brief, did_you_mean, printable, tidy

MAX_ENTRIES = 200
_MOST_BYTES = 2_000_000
_LOADED_TOGETHER = 4


class Field(NamedTuple):
    entrants: list[Entrant]
    left_out: dict[str, str]
    """Why each of the others cannot play."""
    folder: Path | None = None
    processes: Mapping[str, Any] = {}
    """Those that loaded the files, by name."""


def from_dictionary(bots: Mapping[Any, Any], rules: Rules) -> Field:
    _check_count(len(bots))
    entrants: dict[str, Entrant] = {}
    for key, given in bots.items():
        name = person_name(key)
        if tidy(name) in entrants:
            raise OptionError(f"Two entries are called {name!r}: give each a name of its own.")
        try:
            bot = as_bot(given, rules)
        except OptionError as error:
            raise OptionError(f"The entry {name!r} cannot play. {error}") from None
        built_in = (known for known, it in rules.strategies.items() if it is bot.strategy)
        strategy = bot.strategy if isinstance(bot.strategy, str) else next(built_in, None)
        memory = bot.memory if type(bot.memory) in BUILT_IN_MEMORIES.values() else None
        entrants[tidy(name)] = Entrant(name, strategy, memory, None if strategy and memory else bot)
    return Field(list(entrants.values()), {})


def from_folder(given: Any, rules: Rules, seconds: float, closing: ExitStack) -> Field:
    """This runs the files, each in a process that `closing` will end."""
    if is_browser():
        raise OptionError(
            "Each file of a folder needs a process of its own, which a browser cannot start: use "
            "Jupyter on a computer, or give a dictionary such as {'Mia': my_bot, 'Tom': 'random'}."
        )
    folder = as_path(given)
    files, left_out = _files_in(folder)
    processes = {}
    for name, file in files.items():
        try:
            text = decode(read_bytes(file, _MOST_BYTES)).replace("\r\n", "\n").replace("\r", "\n")
        except FileError as error:
            left_out[name] = f"cannot be read. {error}"
        else:
            processes[name] = EntryProcess(Source(f"{name}.py", text), seconds)
    entrants = []
    for process in processes.values():
        closing.callback(process.close)
    threads = closing.enter_context(ThreadPoolExecutor(_LOADED_TOGETHER))
    for process in processes.values():
        closing.callback(process.retire)
    with ProgressBar("Running the entries' files", len(processes)) as bar:
        loads = threads.map(_load, processes.values(), range(len(processes)))
        for (name, process), loaded in zip(processes.items(), loads, strict=True):
            try:
                entrants.append(_entrant(name, process.source, loaded, rules))
            except OptionError as error:
                left_out[name] = str(error)
            bar.advance()
    return Field(entrants, dict(sorted(left_out.items())), folder, processes)


def _load(process: Any, number: int) -> Any:
    loaded = process.load()
    if number >= MOST_PROCESSES:
        process.close()
    return loaded


def _files_in(folder: Path) -> tuple[dict[str, Path], dict[str, str]]:
    """The entries' files by name, and what looks like an entry but is not one."""
    try:
        paths = sorted(_visible(folder), key=lambda path: (tidy(path.name), path.name))
    except NotADirectoryError:
        raise FileError(f"{folder} is a file: give the folder that holds the entries.") from None
    except FileNotFoundError:
        neighbors = os.listdir(folder.parent) if os.access(folder.parent, os.R_OK) else []  # noqa: PTH208
        near = did_you_mean(folder.name, neighbors)
        raise FileError(f"There is no folder {folder}{near}: check its name.") from None
    except OSError as error:
        raise FileError(f"The folder {folder} cannot be read: {error.strerror}.") from None
    files: dict[str, Path] = {}
    left_out = {}
    for path in paths:
        shown = printable(path.name)
        if path.is_dir():
            if any(map(_is_python, path.glob("*"))):
                left_out[f"{shown}/"] = "is a folder: move its .py files up, beside the others."
        elif _is_python(path):
            stem = " ".join(printable(unicodedata.normalize("NFC", path.stem)).split())
            name = stem[:MAX_NAME_LENGTH].strip()
            if not name or tidy(name) in map(tidy, files):
                left_out[shown] = "needs a name of its own: rename the file."
            else:
                files[name] = path
        elif ".py." in path.name.lower():
            left_out[shown] = "does not end in .py: rename the file."
    _check_count(len(files))
    return files, left_out


def _visible(folder: Path) -> Iterable[Path]:
    return (path for path in folder.iterdir() if not path.name.startswith((".", "__", "~$")))


def _is_python(path: Path) -> bool:
    return path.suffix.lower() == ".py"


def _check_count(count: int) -> None:
    if count > MAX_ENTRIES:
        raise OptionError(f"A tournament takes up to {MAX_ENTRIES} entries, not {count:,}.")


def _entrant(name: str, source: Source, loaded: Any, rules: Rules) -> Entrant:
    """From what a file's process says that it holds. Built-in parts are played by the referee."""
    if type(loaded) is Fault:
        raise OptionError(f"{loaded.problem} {loaded.line}".strip())
    try:
        strategy, described = loaded
        memory = described and BUILT_IN_MEMORIES[described[0]](*described[1:])
        if strategy is not None:
            bot = as_bot(Bot(str(strategy), memory or Perfect()), rules)
            strategy, memory = bot.strategy, memory and bot.memory
    except OptionError as error:
        raise OptionError(f"cannot play. {error}") from None
    except (TypeError, ValueError, LookupError):
        raise OptionError(f"sent {brief(loaded)}, which is no bot.") from None
    return Entrant(name, strategy, memory or None, None if strategy and memory else source)


def held_to(slots: int, entrant: Entrant) -> Entrant:
    """The referee cuts a Fading memory as it goes, and checks the size of an entry's own."""
    memory: Memory | None = entrant.memory
    if isinstance(memory, Perfect):
        memory = Recent(slots)
    elif isinstance(memory, Recent | Soonest):
        memory = type(memory)(min(memory.k, slots))
    spare = fresh_bot(entrant.code) if isinstance(entrant.code, Bot) else None
    return entrant._replace(memory=memory, spare=spare)
