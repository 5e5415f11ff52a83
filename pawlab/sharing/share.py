"""A learner's code, and the box that shows it."""

from dataclasses import replace
from typing import Any, Self

from pawlab.exercises.reading.number_parsing import is_blank
from pawlab.games.engine.game import Game, game_of
from pawlab.games.engine.players import PERSON
from pawlab.notebook.message_box import MessageBox
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.sharing.codes.code_format import decode, encode, game_code, group_label
from pawlab.sharing.codes.entries import Entry, Experiment, experiment_entry, players_of
from pawlab.sharing.same_rules import under
from pawlab.support.arguments import person_name, true_or_false
from pawlab.support.hosts import to_catch_up
from pawlab.support.step_view import runs_by_itself
from pawlab.support.words import counted, listed, tidy
from pawlab.workbook import kinds
from pawlab.workbook.documents import key_for

_SAMPLE = "This is sample data, so there is no code to hand in yet."


class Code(str):
    """A code as plain text, which shows in a notebook with what to do next."""

    _note: MessageBox

    def _with(self, note: MessageBox) -> Self:
        self._note = note
        return self

    def _repr_html_(self) -> str:
        return self._note._html()

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self._note))


def share(
    result: Any,
    name: str = "",
    *,
    group: str = "",
    seat: int | str | None = None,
    sample: bool = False,
) -> str:
    """A short code for your result, which `pool` reads. With no name or no tries it is empty.

    Args:
        result: A finished game, its table, or an `Experiment`.
        name: Your name. By default it is the one that was given at the lesson's start.
        group: Which side of an experiment you were on, such as "notes".
        seat: Which player you were, when your name does not say: a name, or a seat counted
            from 0.
        sample: True gives a code that no pool counts. So does a sample game, or a game from
            `simulate`.

    Example:
        >>> tries = pawlab.Experiment("three_tries", [True, False, False])
        >>> print(pawlab.share(tries, "Mia"))
        PAW10S01XZBKQ92Y2FZY78H4RTCY3217HB7FDXCD3YJ4
    """
    name = NOTEBOOK.lesson.learner.name if is_blank(name) else person_name(name)
    group = group_label(group)
    if isinstance(result, Experiment):
        if not result:
            advice = to_catch_up("Make some, then run this again.", "Make some first.")
            return _no_code("You have no tries to share yet.", advice)
        what = counted(len(result), "try", "tries")
        result = under(NOTEBOOK.lesson.table_rules(), result)
    else:
        result = game_of(result, "share needs a finished game, a table or an Experiment")
        seat = _own_seat(result, name) if seat is None else seat
        what = f"a game of {counted(result.turns, 'turn')}"
    entry = decode(code := _code(result, name or "Nobody", group, seat))
    if true_or_false("sample", sample) or entry.simulated:
        then = to_catch_up(", then run the cells below it again", "")
        note = MessageBox("near", _SAMPLE, (f"Play on the board yourself{then}.",))
        return Code(encode(replace(entry, simulated=True)))._with(note)
    if isinstance(result, Experiment) and not _keep(result):
        return _no_code("These tries have not been kept yet.", "Press Run to get their code.")
    if not name:
        where = " on the lesson's first card" * NOTEBOOK.lesson.is_started
        then = to_catch_up(", then run this cell again", "")
        return _no_code("A code needs your name.", f"Type it in{where}{then}.")
    holds = listed(["your name", *(["your group"] if group else []), what])
    advice = f"It holds {holds}. Double-click it, copy it, and paste it where your class does."
    return Code(code)._with(MessageBox("good", f"Here is your code, {name}.", (advice,), code))


def own_entry(result: Experiment | Game, name: str, group: str) -> Entry | None:
    """None for a sample, an unfinished game or no tries, none of which can join a class."""
    if not (result if isinstance(result, Experiment) else result.is_over):
        return None
    return None if (entry := decode(_code(result, name, group))).simulated else entry


def _code(result: Experiment | Game, name: str, group: str, seat: int | str | None = None) -> str:
    if isinstance(result, Experiment):
        return encode(experiment_entry(result, name, group, result.is_sample))
    return game_code(result, name, _own_seat(result, name) if seat is None else seat, group=group)


def _keep(tries: Experiment) -> bool:
    """Put a learner's own results in the workbook, beside their first. False if nobody asked."""
    page, key, values = NOTEBOOK.lesson.page, key_for("experiment", tries.name), list(tries.values)
    earlier = page.read_as(kinds.Experiment, key)
    if earlier is None or earlier["latest"] != values:
        if runs_by_itself():
            return False
        first = earlier["first"] if earlier else values
        page.write(key, kinds.Experiment(experiment=tries.name, first=first, latest=values))
    return True


def _no_code(title: str, advice: str) -> Code:
    return Code()._with(MessageBox("plain", title, (advice,)))


def _own_seat(game: Game, name: str) -> int:
    people = [seat for seat, player in enumerate(players_of(game)) if player == PERSON]
    named = [seat for seat in people if tidy(game.names[seat]) == tidy(name)]
    return [*named, *people, 0][0]
