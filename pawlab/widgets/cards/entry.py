"""The card that makes a learner's bot an entry for a tournament."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pawlab.notebook.cells.inputs import followers
from pawlab.notebook.entry.own_entry import LONGEST_NAME, OwnEntry
from pawlab.support.errors import FileError
from pawlab.support.file_names import program_stem
from pawlab.support.files import PathLike, as_path, read_bytes, write_atomically
from pawlab.support.hosts import to_catch_up
from pawlab.widgets.cards.hand_in import offer_the_work
from pawlab.widgets.cards.screen import CardScreen, Field, Note, problem_notes
from pawlab.widgets.cards.widget import Card
from pawlab.widgets.controls import button
from pawlab.workbook.records import Record

_TITLE = "Your entry"
_ENTER = "Enter my bot"
_WORK, _FILE = "work", "file"
_PROMPT = "Everyone will see your bot's name, so choose one that belongs to nobody in your class."
_NOT_YOURS = (
    "Someone else on this computer has the same function, so it cannot be your entry. If you did "
    "write it yourself, add a comment such as `# mine` at the end of its `def` line, and run its "
    "cell and this one."
)
_BORROWED = Note("near", "This looks like someone else's code.", _NOT_YOURS)


class EntryPresenter:
    key = "entry"

    def __init__(self, entry: OwnEntry) -> None:
        self._entry, self._typed = entry, entry.given_name
        self._wanted: str | None = None
        """What has just been asked for as a download."""

    def act(self, action: str, value: Any, typed: Mapping[str, str]) -> None:
        if "name" in typed and typed["name"] != self.name:
            self._typed = typed["name"]
        self._wanted = value if action == "download" else None
        if action == "enter":
            self._entry.enter(self.name)
            self._typed = None

    def record(self) -> Record:
        return {}  # The hand-in's record holds the entry.

    @property
    def name(self) -> str:
        kept = self._entry.kept
        return self._typed if self._typed is not None else kept["name"] if kept else ""

    @property
    def file_name(self) -> str:
        return f"{program_stem(self.name) or 'My bot'}.py"

    def screen(self) -> CardScreen:
        entry, lesson = self._entry, self._entry.lesson
        if entry.is_stale:
            note = Note("plain", "This is out of date.", to_catch_up())
            return CardScreen(_TITLE, notes=[note], stamp=lesson.page.stamp)
        if entry.is_borrowed:
            return CardScreen(_TITLE, notes=[_BORROWED], stamp=lesson.page.stamp)
        text, problems = entry.file()
        badge, tone, notes = self._standing(text, problems)
        screen = CardScreen(
            _TITLE,
            badge,
            tone,
            _PROMPT,
            fields=[Field("box", "name", "Your bot's name", self.name, LONGEST_NAME)],
            actions=[button("enter", _ENTER, primary=True)] * lesson.is_started,
            notes=[*problem_notes(lesson.problems(entry.key)), *notes],
            stamp=lesson.page.stamp,
            documents=(entry.key,),
        )
        if entry.kept:
            screen.actions.append(button("download", "Download for my teacher", _WORK))
        looks = {"enabled": not problems, "primary": not screen.actions}
        screen.actions.append(button("download", "Download the .py file", _FILE, **looks))
        wanted, self._wanted = self._wanted, None
        if wanted == _WORK:
            offer_the_work(screen, lesson)
        elif wanted == _FILE and not problems:
            screen.file = self.file_name, text
            screen.notes.append(Note("good", f"Look in your downloads for {self.file_name}."))
        if problems:
            screen.notes.append(Note("bad", "The file is not complete.", *problems, code=text))
        else:
            whole = "It has all the code that your bot uses."
            screen.notes.append(Note("plain", "The file is complete.", whole, code=text))
        return screen

    def _standing(self, text: str, problems: tuple[str, ...]) -> tuple[str, str, list[Note]]:
        if (kept := self._entry.kept) is None:
            if problems:
                return "Not complete", "near", []
            return "Not entered yet" if self._entry.lesson.is_started else "Complete", "plain", []
        if (kept["source"], kept["name"]) == (text, " ".join(self.name.split())):
            advice = "It goes to your teacher with your work. If you change it, enter it again."
            return "Entered", "good", [Note("good", f"{kept['name']} is entered.", advice)]
        title = f"{kept['name']} is entered, but without your latest changes."
        advice = "Mend the file first." if problems else f"To use them, press “{_ENTER}”."
        earlier = kept["source"] if kept["source"] != text else ""
        said = (advice, "This is what is entered now:") if earlier else (advice,)
        return "Changed", "near", [Note("near", title, *said, code=earlier)]


class EntryCard(Card):
    """A bot's file for a tournament. Make one with `enter`."""

    _also_follows = (followers,)

    def __init__(self, entry: OwnEntry) -> None:
        self._entry, self._shown = entry, EntryPresenter(entry)
        super().__init__(entry.lesson, self._shown)

    @property
    def source(self) -> str:
        """The text of the file."""
        return self._entry.file().text

    @property
    def problems(self) -> list[str]:
        """What keeps the file from being complete, or from being entered."""
        return [*self._entry.file().problems, *[_NOT_YOURS] * self._entry.is_borrowed]

    def save(self, path: PathLike | None = None) -> Path:
        """Write the file, or put it in a folder. It replaces no file with other code in it."""
        target = as_path(self._shown.file_name if path is None else path)
        if target.is_dir():
            target /= self._shown.file_name
        if target.suffix != ".py":
            raise FileError(f"An entry goes in a .py file, such as {self._shown.file_name}.")
        data = self._entry.complete_text().encode()
        if target.is_file() and (
            target.stat().st_size != len(data) or read_bytes(target, len(data)) != data
        ):
            raise FileError(f"{target} is there already: choose another name, or delete it first.")
        write_atomically(target, data)
        return target
