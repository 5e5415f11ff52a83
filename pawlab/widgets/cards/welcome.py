"""The card at the top of a lesson: who is working, and starting again."""

from collections.abc import Mapping
from typing import Any

from pawlab.course.copies import newest_copy, put_newest_copy
from pawlab.course.editions import edition_in
from pawlab.course.folders import EDITION, LessonFolder
from pawlab.course.listing import installed_course
from pawlab.course.outline import mentions_in
from pawlab.notebook.live_class import CONNECTION
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.support.arguments import MAX_NAME_LENGTH
from pawlab.support.errors import OptionError
from pawlab.support.hosts import beside_the_notebook, colab_wipes, is_browser, run_all, to_catch_up
from pawlab.support.step_view import in_step_view
from pawlab.widgets.cards.joining import LONGEST_LINK, Joining, sending_notes
from pawlab.widgets.cards.ownership import Ownership
from pawlab.widgets.cards.screen import CardScreen, Field, Note, problem_notes
from pawlab.widgets.cards.versions import WITH_NO_CARD
from pawlab.widgets.controls import Control, button
from pawlab.workbook import names
from pawlab.workbook.effort import has_effort
from pawlab.workbook.learners import Learner, learner_of
from pawlab.workbook.lesson_list import LessonList
from pawlab.workbook.records import Record
from pawlab.workbook.stores import BROWSER, usual_folder
from pawlab.workbook.syncing.protocol import is_link

_MOST_OFFERED = 8
_TWO_TRIES = Note(
    "near",
    "You have worked in two tries of this lesson.",
    "It was started again on another computer. The later try is open, and both stay on record.",
)
_TRIES = [button("try", "Keep this try", False), button("try", "Look at the other try", True)]
_ADD_AN_INITIAL = Note("plain", "Add the first letter of your last name, and press Start again.")
_IN_A_BROWSER = (
    "Your answers and games are saved as you go, **in this browser only**. A guest or incognito "
    "window loses them, and so does clearing site data. To keep them, go to **All lessons** and "
    "press **Download a backup**."
)
_AGAIN = (
    "You get empty cards and a new deal. What you have done so far stays on record for your "
    "teacher, but you cannot go back to it."
)
_WIPED = Note(
    "near",
    "Colab deletes this work soon after you leave.",
    "Before you stop, press “Download for my teacher” on the Hand in card. To go on another "
    "day, ask your teacher now how to keep it in Google Drive.",
)
_OLDER = "Your teacher has changed this lesson, and this copy is older."

_latest: "WelcomePresenter | None" = None


def wants_attention(lesson: OpenLesson) -> str:
    """What a learner who is far from the welcome card would miss there, but for a missing name."""
    return _latest.concern() if _latest and _latest._lesson is lesson else ""


class WelcomePresenter:
    key = "welcome"

    def __init__(self, lesson: OpenLesson, is_saved: bool, edition: str) -> None:
        global _latest
        self._lesson, self._is_saved, _latest = lesson, is_saved, self
        self._joining, self._ownership = Joining(lesson), Ownership(lesson)
        self._newer = NewerEdition(lesson, edition)
        self._asked_of, self._typed = lesson.learner.id, Learner()
        """Whom the card is asking, and about which name."""
        self._can_join = lesson.page.shelf.is_lasting
        self._follow()

    @property
    def _asking(self) -> str:
        """Which question or form is open, such as 'correct' or 'again'."""
        return self._joining.asking

    def act(self, action: str, value: Any, typed: Mapping[str, str]) -> None:
        if action != "draft":
            self._joining.outcome = None
            self._joining.asking = self._act(action, value, typed)
            self._follow()

    def _follow(self) -> None:
        if self._can_join:
            CONNECTION.follow(self._lesson.page.shelf)

    def _act(self, action: str, value: Any, typed: Mapping[str, str]) -> str:
        """Gives what the card is to ask next."""
        lesson, joining = self._lesson, self._joining
        code = typed.get("class_code", "")
        is_invited = is_link(code) or (CONNECTION.home and code.strip())
        if action == "name" and is_invited and self._can_join and self._asking != "correct":
            action = "join"
        match action:
            case "ask":
                return str(value)
            case "newer":
                self._newer.get()
                return self._asking
            case "join" | "resume" | "link":
                joining.act(action, typed)
                return self._asking
            case "mine" | "not mine":
                self._ownership.act(action, value)
            case "try":
                lesson.choose_try(is_the_other=bool(value))
            case "leave":
                lesson.sign_out()
            case "name":
                self._typed = learner_of(typed.get("name"), typed.get("class_code"))
                if not self._typed.name:
                    raise OptionError("Type your name in the first box.")
                if self._asking != "correct":
                    return self._sit_down()
                lesson.correct_name(self._typed)
            case "known":
                known = next(one for one in self._others() if one.id == value)
                self._typed = known._replace(id="")
                if self._namesakes()[1:]:
                    return "namesake"
                lesson.sign_in(known)
            case "namesake":
                lesson.sign_in(next(one for one in self._namesakes() if one.id == value))
            case "another":
                joining.outcome = _ADD_AN_INITIAL
                return "another"
            case "again" if self._asking == "again":
                lesson.start_again()
        return ""

    def _sit_down(self) -> str:
        """The card may have to ask first, since a class can have two Mias."""
        lesson, found = self._lesson, self._namesakes()
        shelf = lesson.page.shelf
        if any(has_effort(shelf.read_all(one.folder)) for one in found):
            return "namesake"
        lesson.sign_in(found[0] if found else names.newcomer(shelf, self._typed, lesson.learner))
        return ""

    def _namesakes(self) -> list[Learner]:
        return names.called(self._lesson.page.shelf, self._typed)

    def concern(self) -> str:
        """The gravest thing that the card asks or warns of."""
        lesson = self._lesson
        if lesson.problems():
            return "There is trouble with saving your work."
        if refusal := next((it for it in sending_notes(lesson) if it.tone == "bad"), None):
            return refusal.title
        if self._asking == "namesake" or (lesson.learner.name and self._ownership.offered):
            return "There is work here that may be yours."
        if lesson.page.has_rival_try:
            return _TWO_TRIES.title
        if any(map(lesson.page.rivals, lesson.page.documents(*WITH_NO_CARD))):
            return "Some of your work has two versions to choose from."
        return _OLDER if self._newer.exists else ""

    def record(self) -> Record:
        listed = LessonList.on(self._lesson.page)
        return self._lesson.record("learner", asks=listed.fields() if listed else {})

    def screen(self) -> CardScreen:
        lesson = self._lesson
        if self._asked_of != lesson.learner.id:  # The last learner's form is not the next one's.
            self._asked_of = lesson.learner.id
            if not self._joining.is_waiting:
                self._joining.asking, self._joining.outcome = "", None
        if self._asking == "again":
            actions = [button("cancel", "No, keep going"), button("again", "Yes, start again")]
            screen = CardScreen("Start this lesson again?", prompt=_AGAIN, actions=actions)
        elif form := self._joining.screen():
            screen = form
        elif self._asking == "namesake" and (found := self._namesakes()):
            screen = self._ownership.namesakes(found)
        elif self._asking == "correct" or not lesson.learner.name:
            screen = self._name_form()
        elif self._asking == "others":
            screen = self._ownership.all_others()
        else:
            screen = self._ownership.question(self._leaving()) or self._greeting()
        self._newer.tell(screen)
        screen.stamp = f"{self._asking} {lesson.learner.id} {screen.stamp}"
        screen.notes += filter(None, [self._joining.outcome])
        screen.notes += problem_notes(lesson.problems()) + sending_notes(lesson)
        if self._asking == "correct":
            name = lesson.learner.name
            advice = f"If you are someone else, press Cancel, and then “I am not {name}”."
            title = f"All of {name}'s work, in every lesson, gets the new name."
            screen.notes.append(Note("near", title, advice))
        if self._is_saved and colab_wipes(usual_folder()) and not self._joining.member:
            screen.notes.append(_WIPED)
        return screen

    def _others(self) -> list[Learner]:
        known = names.offered(self._lesson.page.shelf)
        return list({str(one): one for one in reversed(known)}.values())[::-1]

    def _leaving(self) -> Control:
        """A member is asked first, since coming back takes their personal code."""
        label = f"I am not {self._lesson.learner.name}"
        return button("ask", label, "leave") if self._joining.member else button("leave", label)

    def _greeting(self) -> CardScreen:
        learner = self._lesson.learner
        if not self._is_saved:
            return CardScreen(f"Hello, {learner.name}!", prompt="Nothing here is saved.")
        again = button("ask", "Start this lesson again", "again")
        if is_member := self._joining.member is not None:
            actions = [*self._joining.member_buttons(), self._leaving(), again]
        else:
            actions = [self._leaving(), button("ask", "Correct my name", "correct"), again]
            actions += self._joining.offers() * self._can_join
        after_a_break = to_catch_up(
            f" After a break, choose **{run_all()}**, and they come back.", ""
        )
        advice = to_catch_up(f"Choose {run_all()}, to bring in your own games and charts.")
        stale = Note("near", "The cells below have not caught up.", advice)
        has_two_tries = self._lesson.page.has_rival_try
        return CardScreen(
            f"Hello, {learner.name}!",
            learner.class_code,
            prompt=_IN_A_BROWSER
            if self._lesson.page.shelf.store.owner() == BROWSER and not is_member
            else f"Your answers and games are saved as you go.{after_a_break}",
            about=[_TWO_TRIES] * has_two_tries,
            actions=_TRIES * has_two_tries + actions + self._ownership.buttons(),
            notes=[stale] * (self._lesson.is_stale and not in_step_view()),
            documents=tuple(self._lesson.page.documents(*WITH_NO_CARD)),
        )

    def _name_form(self) -> CardScreen:
        is_correcting = self._asking == "correct"
        begun = {"correct": self._lesson.learner, "another": self._typed}
        name, class_code, _ = begun.get(self._asking, Learner("", CONNECTION.home_code))
        may_join = self._can_join and not is_correcting
        # The same under nbval, where nothing can join, since it is in the stored picture.
        label = f"Class code{' or link' * (self._is_saved and not is_correcting)}, if you have one"
        why = "Type it once, and every lesson will know you. Each name keeps its own work."
        others = [] if is_correcting else self._others()[:_MOST_OFFERED]
        return CardScreen(
            "What is your name?",
            prompt="" if is_correcting else why,
            fields=[
                Field("box", "name", "Your name", name, MAX_NAME_LENGTH),
                Field("box", "class_code", label, class_code, LONGEST_LINK),
            ],
            actions=[
                button("name", "Change my name" if is_correcting else "Start", primary=True),
                *(button("known", f"I am {other}", other.id) for other in others),
                *self._joining.offers() * may_join,
                *([button("cancel", "Cancel")] if is_correcting else []),
            ],
        )


class NewerEdition:
    """Tells a learner that the teacher has changed the lesson."""

    def __init__(self, lesson: OpenLesson, edition: str) -> None:
        self._folder, self._here = _newer_than(lesson, edition), beside_the_notebook("")
        self._copy = self._folder and newest_copy(self._here, self._folder)

    @property
    def exists(self) -> bool:
        return self._folder is not None

    def get(self) -> None:
        self._copy = self._folder and put_newest_copy(self._here, self._folder)

    def tell(self, screen: CardScreen) -> None:
        if not self._folder:
            return
        step = "Press “Get the new copy”."
        if self._copy:
            step = f"Open {self._copy.name}, which is beside this notebook, and work there."
        else:
            screen.actions = [*screen.actions, button("newer", "Get the new copy")]
        text = f"{step} Your answers on cards come with you, and this copy stays as it is."
        screen.notes.append(Note("near", _OLDER, text))


def _newer_than(lesson: OpenLesson, edition: str) -> LessonFolder | None:
    folder, code = lesson.questions.folder, lesson.questions.code
    # A site's page has a notice of its own.
    if is_browser() or not folder or folder.notebook_path.name != EDITION:
        return None
    if not edition and code is not None:  # Another notebook may happen to start this lesson.
        ours = installed_course().get(folder.key) or folder
        asked = {it.name for it in mentions_in(folder.code + ours.code)}
        if asked.isdisjoint(it.name for it in mentions_in(code)):
            return None
    return None if edition == edition_in(folder.notebook) else folder
