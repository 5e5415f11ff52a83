"""What one run of live code prints and shows."""

import base64
from html import escape
from typing import Any, NoReturn

from pawlab.exercises.judging.guarded_calls import Stopped
from pawlab.notebook.message_box import MessageBox
from pawlab.support.error_sentences import plain_sentence
from pawlab.support.errors import PawlabError
from pawlab.support.notebooks import shell
from pawlab.support.tracebacks import learner_lines
from pawlab.widgets.shell import Shell
from pawlab.widgets.stills import Still

MOST_CHARACTERS, MOST_THINGS = 20_000, 20
_CUT = "This shows more than there is room for, so the rest is left out."


class Output:
    def __init__(self) -> None:
        self.clear_output()

    def clear_output(self, wait: bool = False) -> None:
        self._parts: list[Still | list[str]] = []
        """A list is a run of printed text."""
        self.widgets: list[Shell] = []
        self._characters, self._things = 0, 0

    def write(self, text: str) -> int:
        if (room := MOST_CHARACTERS - self._characters) > 0:
            if not (self._parts and isinstance(self._parts[-1], list)):
                self._parts.append([])
            if isinstance(last := self._parts[-1], list):
                last.append(text[:room])
        self._characters += len(text)
        return len(text)

    def publish(self, data: dict[str, Any], *args: object, **kwargs: object) -> None:
        self._things += 1
        if self._things <= MOST_THINGS and not kwargs.get("update"):
            self._parts.append(Still(data.get("text/plain", ""), _html(data)))

    def input(self, *prompt: object) -> NoReturn:
        raise PawlabError("Live code runs by itself, so nobody can type to `input`. Take it out.")

    def unraisablehook(self, unraisable: object) -> None:
        """Stopping a run can interrupt a generator as it is cleared away, which is no news."""

    def show(self, thing: object) -> None:
        """As the last line of a cell is shown."""
        if isinstance(thing, Shell):
            self.widgets += [thing] * (thing not in self.widgets)
        elif isinstance(thing, str):
            self.write(f"{thing}\n")
        elif thing is not None and not shell():
            self.write(f"{thing!r}\n")
        elif thing is not None and (data := shell().display_formatter.format(thing)[0]):
            self.publish(data)

    def show_problem(self, error: BaseException) -> None:
        if isinstance(error, Stopped):
            said, where = [error.reason], error.where
        else:
            pythons = f"Python says: {type(error).__name__}: {error}"
            said = [str(error)] if isinstance(error, PawlabError) else [pythons]
            if problem := getattr(error, "_problem", ""):  # The board beside it shows the rest.
                said = [f"Your bot {problem}."]
            said = [plain_sentence(error), *said]
            where = "\n".join(learner_lines(error)[-3:])
        if isinstance(error, SyntaxError) and error.text:
            said[-1] = f"Python says: {type(error).__name__}: {error.msg}"
            where = f"At line {error.lineno}:  {error.text.strip()}"
        box = MessageBox("near", "Python is stuck.", tuple(s[:600] for s in said if s), where)
        self._parts.append(Still(repr(box), box._html()))

    def parts(self) -> list[Still]:
        is_cut = self._characters > MOST_CHARACTERS or self._things > MOST_THINGS
        parts = [*self._parts, *[[_CUT]] * is_cut]
        return [printed("".join(part)) if isinstance(part, list) else part for part in parts]


def printed(text: str) -> Still:
    text = text.removesuffix("\n")
    return Still(text, f"<pre>{escape(text)}</pre>")


def _html(data: dict[str, Any]) -> str:
    text = data.get("text/plain", "")
    if rich := data.get("text/html") or data.get("image/svg+xml"):
        return str(rich)
    for kind in ("image/png", "image/jpeg"):
        if image := data.get(kind):
            coded = image if isinstance(image, str) else base64.b64encode(image).decode()
            return f'<img src="data:{kind};base64,{escape(coded)}" alt="{escape(text)}">'
    return printed(data.get("text/markdown") or text).image
