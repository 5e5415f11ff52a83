"""The part of the welcome card that joins a live class, and says how a member stands with it."""

from collections.abc import Coroutine, Mapping
from typing import Any

from pawlab.notebook.live_class import CONNECTION
from pawlab.notebook.live_outputs import update_live_outputs
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.support.arguments import MAX_NAME_LENGTH
from pawlab.support.errors import OptionError, PawlabError
from pawlab.widgets.cards.screen import SECRET, CardScreen, Field, Note
from pawlab.widgets.controls import Control, button
from pawlab.widgets.shell import LOCK
from pawlab.workbook import members
from pawlab.workbook.learners import Learner, learner_of
from pawlab.workbook.members import Member
from pawlab.workbook.syncing.protocol import is_link, read_link

LONGEST_LINK = 300

_TONES = {"sent": "good", "sending": "plain", "unsent": "near", "refused": "bad"}
_CANCEL = button("cancel", "Cancel")
_HAVE_A_CODE = button("ask", "I have a personal code", "code")

CONNECTION.lock = LOCK


def sending_notes(lesson: OpenLesson) -> list[Note]:
    """Whether a member's work has reached the teacher."""
    status = CONNECTION.status
    if status is None or members.member_of(lesson.page.shelf, lesson.learner.id) is None:
        return []
    return [Note(_TONES[status.state], status.title, *filter(None, [status.advice]))]


class Joining:
    def __init__(self, lesson: OpenLesson) -> None:
        self._lesson = lesson
        self.asking = ""
        """Which of the card's forms is open."""
        self.outcome: Note | None = None
        self.is_waiting = False

    @property
    def member(self) -> Member | None:
        return members.member_of(self._lesson.page.shelf, self._lesson.learner.id)

    def offers(self) -> list[Control]:
        """The buttons for someone who is not in a class."""
        is_named = bool(self._lesson.learner.name) and not self.asking
        return [button("ask", "Join a live class", "join") if is_named else _HAVE_A_CODE]

    def member_buttons(self) -> list[Control]:
        is_cut_off = CONNECTION.status is not None and CONNECTION.status.state == "unsent"
        new_link = [button("ask", "The class has a new link", "link")] * (not CONNECTION.home)
        return [button("ask", "My personal code", "show"), *new_link * is_cut_off]

    def act(self, action: str, typed: Mapping[str, str]) -> None:
        lesson, invitation = self._lesson, typed.get("class_code", "")
        if self.is_waiting:
            return
        match action:
            case "join":
                name = learner_of(typed.get("name"), "").name
                if not name:
                    raise OptionError("Type your name in the first box.")
                self._wait_for(CONNECTION.join(*_address(invitation), name, lesson.learner))
            case "resume":
                if not typed.get("personal_code", "").strip():
                    raise OptionError("Type your personal code. Your teacher can look it up.")
                link = _address(invitation)[0] if invitation.strip() else CONNECTION.home
                self._wait_for(CONNECTION.resume(link, typed["personal_code"], lesson.learner))
            case "link" if member := self.member:
                link, code = read_link(invitation)
                if code != member.joining_code:
                    raise OptionError(f"That is another class. Yours is {member.joining_code}.")
                member._replace(link=link).save(lesson.page.shelf)
                self.asking = ""

    def screen(self) -> CardScreen | None:
        """The open form, if it is one of these."""
        learner, member = self._lesson.learner, self.member
        label = "Class code" if CONNECTION.home else "The class's link"
        link = Field("box", "class_code", label, CONNECTION.home_code, LONGEST_LINK)
        match self.asking:
            case "join":
                return CardScreen(
                    "Join a live class",
                    prompt="Your teacher will see your answers as you give them. Once you are "
                    "in, you can bring the work that you have done here.",
                    fields=[Field("box", "name", "Your name", learner.name, MAX_NAME_LENGTH), link],
                    actions=[button("join", "Join", primary=True), _HAVE_A_CODE, _CANCEL],
                )
            case "code":
                return CardScreen(
                    "Welcome back!",
                    prompt="Your personal code brings back your work. Your teacher can look it up.",
                    fields=[Field("box", "personal_code", "Your personal code", "", 20)]
                    + [link] * (not CONNECTION.home),
                    actions=[button("resume", "Go on", primary=True), _CANCEL],
                )
            case "link" if member:
                actions = [button("link", "Use this link", primary=True), _CANCEL]
                return CardScreen("The class has a new link", fields=[link], actions=actions)
            case "show" if member:
                return CardScreen(
                    f"You are in the class, {learner.name}!",
                    prompt="Write this code down, and keep it to yourself. It opens your work on "
                    "any computer. If your name is mistyped, your teacher can correct it.",
                    offered=[Control("code", SECRET, "Your personal code", member.personal_code)],
                    actions=[button("cancel", "Hide it", primary=True)],
                )
            case "leave" if member:
                return CardScreen(
                    f"Sign {learner.name} out?",
                    prompt="Nothing is deleted. Going on later takes the personal code, which "
                    "the teacher can look up.",
                    actions=[button("leave", "Sign out"), _CANCEL],
                )
        return None

    def _wait_for(self, admission: Coroutine[Any, Any, Learner]) -> None:
        async def finish() -> None:
            try:
                learner, outcome = await admission, None
            except PawlabError as error:
                learner, outcome = None, Note("bad", str(error))
            with LOCK:
                if learner:
                    self._lesson.sign_in(learner)
                    self.asking = "show" if is_new else ""
                self.is_waiting, self.outcome = False, outcome
                self._lesson.changed()
                update_live_outputs()

        is_new = self.asking != "code"
        try:
            CONNECTION.begin(finish())
        except OptionError:
            admission.close()
            raise
        self.is_waiting, self.outcome = True, Note("plain", "Asking the class…")


def _address(typed: str) -> tuple[str, str]:
    """The server and the class code. A site's kernel can reach only its own server."""
    if CONNECTION.home:
        return CONNECTION.home, read_link(typed)[1] if is_link(typed) else typed
    return read_link(typed)
