"""The part of the welcome card that asks whose work is whose."""

from pawlab.notebook.open_lesson import OpenLesson
from pawlab.support.words import listed
from pawlab.widgets.cards.screen import CardScreen, Note
from pawlab.widgets.controls import Control, button
from pawlab.workbook import claims, seat
from pawlab.workbook.claims import Claim
from pawlab.workbook.learners import Learner
from pawlab.workbook.outline import outline

_MOST_LISTED = 8
_CAN_CHANGE = "You can change your mind later, under **Other work here**."


class Ownership:
    def __init__(self, lesson: OpenLesson) -> None:
        self._lesson = lesson
        self._found: tuple[object, list[Claim]] | None = None

    @property
    def _claims(self) -> list[Claim]:
        """Looking through the other workbooks is too slow to do for every answer."""
        shelf, learner = self._lesson.page.shelf, self._lesson.learner
        asked = learner, seat.ids(shelf), claims.replies_of(shelf, learner)
        if self._found is None or self._found[0] != asked:
            self._found = asked, claims.claims_of(shelf, learner)
        return self._found[1]

    def act(self, action: str, id: object) -> None:
        source = next((one.source for one in self._claims if one.source.id == id), None)
        if source:
            (self._lesson.claim if action == "mine" else self._lesson.disclaim)(source)

    def buttons(self) -> list[Control]:
        return [button("ask", "Other work here", "others")] * bool(self._claims)

    @property
    def offered(self) -> Learner | None:
        """Whose work the card is asking about."""
        return next((one.source for one in self._claims if one.state == "offered"), None)

    def question(self, leaving: Control) -> CardScreen | None:
        if (source := self.offered) is None:
            return None
        return CardScreen(
            f"Hello, {self._lesson.learner.name}!",
            prompt=f"**Is this your work?** If you say yes, it joins your own. {_CAN_CHANGE}",
            about=[self._note(source, _whose(source))],
            actions=[
                button("mine", "Yes, it is mine", source.id),
                button("not mine", "No, it is not mine", source.id),
                leaving,
            ],
            stamp=source.id,
        )

    def all_others(self) -> CardScreen:
        screen = CardScreen(
            "Other work on this computer",
            prompt="Giving work back takes it out of yours. What you have done since stays.",
        )
        taken_first = sorted(self._claims, key=lambda one: one.state != "theirs")
        for number, (source, state) in enumerate(taken_first, 1):
            is_theirs = state == "theirs"
            title = f"{number}. {_whose(source)}{' You said that it is yours.' * is_theirs}"
            label = f"Give number {number} back" if is_theirs else f"Number {number} is mine"
            screen.about.append(self._note(source, title))
            screen.actions.append(button("not mine" if is_theirs else "mine", label, source.id))
        screen.actions.append(button("cancel", "Close"))
        return screen

    def namesakes(self, found: list[Learner]) -> CardScreen:
        """For a name that someone here has used before."""
        name, is_one = found[0].name, len(found) == 1
        screen = CardScreen(f"Is this your work, {name}?")
        for number, learner in enumerate(found, 1):
            title = _whose(learner) if is_one else f"{number}. {_whose(learner)}"
            label = "Yes, it is mine" if is_one else f"Number {number} is mine"
            screen.about.append(self._note(learner, title))
            screen.actions.append(button("namesake", label, learner.id))
        screen.actions.append(button("another", f"No, I am another {name}"))
        return screen

    def _note(self, learner: Learner, title: str) -> Note:
        lessons = outline(self._lesson.page.shelf, learner)
        lines = [f"{one.title}: {listed(one.parts)}{one.when}." for one in lessons[:_MOST_LISTED]]
        more = len(lessons) - _MOST_LISTED
        return Note("plain", title, *lines, *[f"And {more} more."] * (more > 0))


def _whose(source: Learner) -> str:
    return f"It was done under the name {source}." if source.name else "It has no name on it."
