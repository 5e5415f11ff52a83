"""This kernel's tie to a live class: joining it, and sending work in the background.

It all runs on the kernel's own event loop, between cells and clicks, so none of them waits.
"""

import asyncio
import contextlib
import secrets
from collections.abc import Callable, Coroutine
from typing import Any, Literal, NamedTuple

from pawlab.course.journal import JOURNAL
from pawlab.course.live_outputs import update_live_outputs
from pawlab.course.room.protocol import RefusalError, plain_code
from pawlab.course.room.sync import REPLY, News, Sync
from pawlab.course.room.transport import call
from pawlab.course.workbook import members
from pawlab.course.workbook.documents import kind_of
from pawlab.course.workbook.learners import Learner, learner_of
from pawlab.course.workbook.members import Member
from pawlab.course.workbook.page import Page, lesson_folder
from pawlab.course.workbook.shelf import Shelf
from pawlab.support.errors import OptionError, PawlabError
from pawlab.support.words import tidy

ASK_EVERY = 2.0
"""Seconds between requests when there is nothing to send."""
GATHER_FOR = 0.1
"""Seconds for a click to finish writing, which also bounds the rate of requests."""

_OF_THE_CLASS = ("class_id", "joining_code", "personal_code")
_ADMITTED = dict.fromkeys(("name", "class_code", *_OF_THE_CLASS), str)
_READ_BY_CELLS = ("table", "diagram", "luck", "experiment")


class Status(NamedTuple):
    state: Literal["sent", "sending", "unsent", "refused"]
    title: str
    advice: str = ""


_SENT = Status("sent", "Your work has reached your teacher.")
_SENDING = Status("sending", "Your work is on its way to your teacher.")
_UNSENT = Status(
    "unsent",
    "The class cannot be reached just now.",
    "Keep going. Your work is saved here, and is sent by itself when the class is back.",
)
_KEPT_HERE = "All your work is still here, and the last card of a lesson gives it as a file."


class Connection:
    def __init__(self) -> None:
        self.home = self.home_code = ""
        """The class's address, and its code if that is known, in a kernel of its own site."""
        self.lock: contextlib.AbstractContextManager[Any] = contextlib.nullcontext()
        """Held while the workbook is touched, where clicks may have a thread of their own."""
        self.watchers: list[Callable[[], None]] = []
        """Each is called when `status` has changed."""
        self._shelf = Shelf()
        self._syncs: dict[str, Sync] = {}
        self._trouble: dict[str, Status] = {}
        self._member: Member | None = None
        self._others: list[Member] | None = None
        self._is_there = False
        self._told: Status | None = None
        self._loop: asyncio.AbstractEventLoop | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._wake: asyncio.Event | None = None
        self._next_key = secrets.token_hex(16)

    @property
    def status(self) -> Status | None:
        """Of whoever is signed in, or None if nobody is."""
        if self._member is None:
            return None
        sync = self._syncs.get(self._member.id)
        if trouble := self._trouble.get(self._member.id):
            return trouble
        if sync and sync.refused:
            why = f"Tell your teacher that {min(sync.refused.values())}. {_KEPT_HERE}"
            return Status("refused", "A piece of your work could not be sent.", why)
        return _SENT if sync and sync.has_answered and not sync.waiting else _SENDING

    def follow(self, shelf: Shelf) -> None:
        """Send this workbook's class work from now on. With no member in it, nothing runs."""
        with contextlib.suppress(RuntimeError):
            if self._loop is None or self._loop.is_closed():
                self._loop, self._wake = asyncio.get_running_loop(), None
        if shelf is not self._shelf:
            self._shelf, self._syncs, self._trouble = shelf, {}, {}
        if self._note_written not in shelf.watchers:
            shelf.watchers.append(self._note_written)
        self._member, self._others = members.signed_in(shelf), None
        if self._wake is None and self._is_running and members.everyone(shelf):
            self._wake = asyncio.Event()
            self.begin(self._keep_sending(self._wake))
        self._hurry()

    def begin(self, work: Coroutine[Any, Any, None]) -> None:
        """Run it in the background."""
        if self._loop is None or not self._is_running:
            work.close()
            raise OptionError("A live class needs a notebook: open this lesson in Jupyter.")

        def start() -> None:
            self._tasks.add(task := asyncio.ensure_future(work))
            task.add_done_callback(self._tasks.discard)

        self._loop.call_soon_threadsafe(start)

    async def join(self, link: str, class_code: str, name: str, earlier: Learner) -> Member:
        """`earlier` is whose work on this computer comes along."""
        fields = {"class_code": plain_code(class_code), "name": name}
        return await self._sign_in(await self._admitted(link, "join", fields), earlier)

    async def resume(self, link: str, personal_code: str, earlier: Learner) -> Member:
        """Someone who has worked on this computer before needs no network."""
        code, known = plain_code(personal_code), members.everyone(self._shelf)
        member = next((one for one in known if plain_code(one.personal_code) == code), None)
        if member is None and not link:
            raise OptionError("Paste your class's link in the second box.")
        if member is None or (link and link != member.link):
            member = await self._admitted(link, "resume", {"personal_code": code})
        is_same = tidy(earlier.name).split()[:1] == tidy(member.name).split()[:1]
        return await self._sign_in(member, earlier if is_same else Learner())

    async def catch_up(self, seconds: float) -> None:
        """Wait, for no longer than this, until the server has been heard or has failed."""
        clock = asyncio.get_running_loop().time
        deadline = clock() + seconds
        while self.status == _SENDING and clock() < deadline:
            await asyncio.sleep(GATHER_FOR / 2)

    async def exchange(self) -> None:
        """One request for whoever is signed in, and for any who left work unsent."""
        with self.lock:
            if (member := members.signed_in(self._shelf)) != self._member:
                self._member = member
                self._others = None
                if not self.home:  # A site's page leaves the lesson by itself.
                    JOURNAL.open.catch_up()
            if self._others is None:
                self._others = [one for one in members.everyone(self._shelf) if one != member]
        if member:
            await self._exchange_for(member, self.home or member.link)
        for other in self._others or []:
            # An old class's silence must not hold up today's.
            is_near = member is None or other.class_id == member.class_id
            was_refused = self._trouble.get(other.id, _UNSENT).state == "refused"
            if is_near and not other.is_settled and not was_refused:
                await self._exchange_for(other, self.home or (member or other).link)
                self._others = None

    @property
    def _is_running(self) -> bool:
        return self._loop is not None and not self._loop.is_closed()

    async def _admitted(self, link: str, verb: str, fields: dict[str, str]) -> Member:
        # The key stays until it is accepted, so that a lost reply does not make a second learner.
        reply = await call(link, verb, fields | {"key": self._next_key}, _ADMITTED)
        learner = learner_of(reply["name"], reply["class_code"])
        key, self._next_key = self._next_key, secrets.token_hex(16)
        if known := members.with_id(self._shelf, members.id_of(learner.class_code)):
            return known._replace(link=link, key=key)
        return Member(*learner, link=link, key=key, **{name: reply[name] for name in _OF_THE_CLASS})

    async def _sign_in(self, member: Member, earlier: Learner) -> Member:
        with self.lock:
            if earlier.name and not members.member_of(self._shelf, earlier):
                member = member._replace(earlier=earlier, is_bringing=True)
            members.sign_in(self._shelf, member)
            members.bring_earlier_work(self._shelf, member)
            self._trouble.pop(member.id, None)
            self._syncs.pop(member.id, None)
            self.follow(self._shelf)
        await self.catch_up(5)
        return members.with_id(self._shelf, member.id) or member

    async def _keep_sending(self, wake: asyncio.Event) -> None:
        while True:
            wake.clear()
            self._tell()
            try:
                await self.exchange()
            except Exception:  # Nobody would see it, and the work must go on being sent.
                self._trouble |= dict.fromkeys(self._syncs, _UNSENT)
            self._tell()
            if self.status == _SENDING and self._syncs:
                wake.set()
            timer = asyncio.get_running_loop().call_later(ASK_EVERY, wake.set)
            await wake.wait()
            timer.cancel()
            await asyncio.sleep(GATHER_FOR)

    async def _exchange_for(self, member: Member, link: str) -> None:
        shelf = self._shelf
        with self.lock:
            members.bring_earlier_work(shelf, member)
            sync = self._syncs.get(member.id)
            if sync is None or sync.folder != member.learner.folder:
                sync = self._syncs[member.id] = Sync(shelf, member)
            # On another network the address is a stranger's, so work waits until the class answers.
            request = sync.request(with_work=self._is_there and sync.has_answered)
            request |= {"key": member.key, "class_id": member.class_id}
        try:
            reply = await call(link, "sync", request, REPLY)
        except PawlabError as error:
            self._trouble[member.id] = _trouble_of(error)
            self._is_there = isinstance(error, RefusalError)
            return
        with self.lock:
            if self._syncs.get(member.id) is not sync:
                return
            news = sync.take(reply)
            self._is_there = True
            if self._trouble.pop(member.id, None):
                sync.look_for_work()
            member = members.with_id(shelf, member.id) or member
            if (name := learner_of(reply["name"], "").name) and name != member.name:
                members.give_name(shelf, member, name)
                if JOURNAL.open.learner == member.learner:
                    JOURNAL.open.turn_to(_page_of(member._replace(name=name).learner))
            elif member == members.signed_in(shelf):
                _show(news, member)
            elif not sync.waiting:
                sync.look_for_work()
                member._replace(is_settled=not sync.waiting).save(shelf)

    def _note_written(self, key: str) -> None:
        for sync in self._syncs.values():
            sync.note_written(key)
        if self._member and key.startswith(f"{self._member.learner.folder}/"):
            self._hurry()

    def _hurry(self) -> None:
        if self._loop and self._wake and self._is_running:
            self._loop.call_soon_threadsafe(self._wake.set)

    def _tell(self) -> None:
        if self.status != self._told:
            self._told = self.status
            for watcher in tuple(self.watchers):
                with contextlib.suppress(Exception), self.lock:
                    watcher()


def _trouble_of(error: PawlabError) -> Status:
    if not isinstance(error, RefusalError) or error.status == 429:
        return _UNSENT
    if error.status >= 500 or error.reason == "other class":
        return _UNSENT._replace(title=str(error))
    return Status("refused", str(error), _KEPT_HERE)


def _page_of(learner: Learner) -> Page:
    page = JOURNAL.open.page
    return Page(page.shelf, learner, page.lesson)


def _show(news: News, member: Member) -> None:
    lesson = JOURNAL.open
    if lesson.is_started and lesson.learner == member.learner and any(news):
        folder = lesson_folder(lesson.page.lesson)
        here = [key for key in news.documents if key.startswith(f"{folder}/")]
        lesson.is_stale |= any(kind_of(key) in _READ_BY_CELLS for key in here)
        with contextlib.suppress(Exception):  # A teacher's own chart may fail.
            lesson.turn_to(_page_of(lesson.learner) if here else lesson.page)
        update_live_outputs()


CONNECTION = Connection()
