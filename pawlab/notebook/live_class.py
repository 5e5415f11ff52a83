"""This kernel's tie to a live class: joining it, and sending work in the background.

It all runs on the kernel's own event loop, between cells and clicks, so none of them waits.
"""

import asyncio
import contextlib
import importlib
import json
import secrets
import time
from collections.abc import Callable, Coroutine
from typing import Any, Literal, NamedTuple
from urllib.parse import urlsplit

from pawlab.notebook.live_outputs import update_live_outputs
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.errors import OptionError, PawlabError
from pawlab.workbook import claims, kinds, members
from pawlab.workbook.documents import kind_of, shape_of
from pawlab.workbook.kinds import LEARNER_ID
from pawlab.workbook.learners import Learner, learner_of
from pawlab.workbook.members import Member
from pawlab.workbook.page import lesson_folder
from pawlab.workbook.shelf import Shelf
from pawlab.workbook.syncing.pacing import Pacing
from pawlab.workbook.syncing.protocol import RefusalError, plain_code
from pawlab.workbook.syncing.sync import REPLY, News, Sync, last_run
from pawlab.workbook.syncing.transport import call

ASK_EVERY = 2.0
"""Seconds between requests when there is nothing to send."""
GATHER_FOR = 0.1
"""Seconds for a click to finish writing, which also bounds the rate of requests."""

_OF_THE_CLASS = ("class_id", "joining_code", "personal_code")
_ADMITTED = shape_of(kinds.Label) | dict.fromkeys(_OF_THE_CLASS, str) | {"learner": LEARNER_ID}
_RETURN_EVERY = 30
"""Seconds between tries to be enrolled again, which the server counts as guesses."""
_READ_BY_CELLS = ("table", "diagram", "luck", "experiment")
_PATIENCE = 15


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
        self.pacing = Pacing()
        self._shelf = Shelf()
        self._syncs: dict[str, Sync] = {}
        self._trouble: dict[str, Status] = {}
        self._next_return: dict[str, float] = {}
        self._member: Member | None = None
        self._others: list[Member] | None = None
        self._is_found: dict[str, bool] = {}
        """By link, whether the class was there the last time."""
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
        return _SENT if sync and sync.run and not sync.waiting else _SENDING

    def follow(self, shelf: Shelf) -> None:
        """Send this workbook's class work from now on. With no member in it, nothing runs."""
        with contextlib.suppress(RuntimeError):
            if self._loop is None or self._loop.is_closed():
                self._loop, self._wake = asyncio.get_running_loop(), None
        if shelf is not self._shelf:
            self._shelf, self._syncs, self._trouble, self._next_return = shelf, {}, {}, {}
        if self._note_written not in shelf.watchers:
            shelf.watchers.append(self._note_written)
        self._member, self._others = members.signed_in(shelf), None
        if self._wake is None and self._is_running and members.everyone(shelf):
            self._wake = asyncio.Event()
            self.begin(self._keep_sending(self._wake))
        self.hurry()

    def begin(self, work: Coroutine[Any, Any, None]) -> None:
        """Run it in the background."""
        if self._loop is None or not self._is_running:
            work.close()
            raise OptionError("A live class needs a notebook: open this lesson in Jupyter.")

        def start() -> None:
            self._tasks.add(task := asyncio.ensure_future(work))
            task.add_done_callback(self._tasks.discard)

        self._loop.call_soon_threadsafe(start)

    def hurry(self) -> None:
        """Make the next request now."""
        if self._loop and self._wake and self._is_running:
            self._loop.call_soon_threadsafe(self._wake.set)

    async def join(self, link: str, class_code: str, name: str, guest: Learner) -> Learner:
        """The work of a `guest` who has a name is offered to whoever joins."""
        fields = {"class_code": plain_code(class_code), "name": name}
        return await self._sign_in(await self._admitted(link, "join", fields), guest)

    async def resume(self, link: str, personal_code: str, guest: Learner) -> Learner:
        """Someone who has worked on this computer before needs no network."""
        member = self._known(personal_code)
        if member is None and not link:
            raise OptionError("Paste your class's link in the second box.")
        if member is None:
            member = await self._admitted(link, "resume", {"personal_code": personal_code})
        elif link and link != member.link:
            member = await self._admitted(link, "resume", _returning(self._shelf, member))
        return await self._sign_in(member, guest)

    async def own_page(self, member: Member) -> str:
        """The HTML of their work, its marks and their teacher's comments."""
        await self.catch_up(5)
        link = self.home or member.link
        fields = {"key": member.key, "class_id": member.class_id, "site": link}
        return str((await call(link, "page", fields, {"html": str}))["html"])

    async def catch_up(self, seconds: float) -> None:
        """Wait, for no longer than this, until the server has been heard or has failed."""
        deadline = time.monotonic() + seconds
        while self.status == _SENDING and time.monotonic() < deadline:
            await asyncio.sleep(GATHER_FOR / 2)

    async def exchange(self) -> None:
        """One request for whoever is signed in, and for any who left work unsent."""
        with self.lock:
            if (member := members.signed_in(self._shelf)) != self._member:
                self._member, self._others = member, None
                NOTEBOOK.lesson.catch_up()
            if self._others is None:
                self._others = [one for one in members.everyone(self._shelf) if one != member]
        if member:
            await self._exchange_for(member, self.home or member.link)
        elif self.pacing.pace:
            self._hear_pace(None)
        for other in self._others or []:
            # An old class's silence must not hold up today's.
            is_near = member is None or other.class_id == member.class_id
            was_refused = self._trouble.get(other.id, _UNSENT).state == "refused"
            if is_near and not was_refused and not self._is_settled(other, member):
                await self._exchange_for(other, self.home or (member or other).link)
                self._others = None

    @property
    def _is_running(self) -> bool:
        return self._loop is not None and not self._loop.is_closed()

    def _is_settled(self, other: Member, member: Member | None) -> bool:
        """A server that has started again since may be an old backup."""
        sync = member and self._syncs.get(member.id)
        run = sync.run if sync else ""
        return other.is_settled and (not run or run == last_run(self._shelf, other))

    def _known(self, personal_code: str) -> Member | None:
        code, known = plain_code(personal_code), members.everyone(self._shelf)
        return next((one for one in known if plain_code(one.personal_code) == code), None)

    async def _admitted(self, link: str, verb: str, fields: dict[str, str]) -> Member:
        # The key stays until it is accepted, so that a lost reply does not make a second learner.
        reply = await call(link, verb, fields | {"key": self._next_key}, _ADMITTED)
        key, self._next_key = self._next_key, secrets.token_hex(16)
        with self.lock:
            if known := self._known(reply["personal_code"]):
                return known._replace(link=link, key=key)
            learner_of(reply["name"], reply["class_code"], reply["learner"]).save(self._shelf)
        of_the_class = {name: reply[name] for name in _OF_THE_CLASS}
        return Member(id=reply["learner"], link=link, key=key, **of_the_class)

    async def _sign_in(self, member: Member, guest: Learner) -> Learner:
        shelf = self._shelf
        with self.lock:
            if guest.name and not members.member_of(shelf, guest.id):
                claims.offer(shelf, member.learner(shelf), guest)
                if NOTEBOOK.lesson.is_named_in_code:
                    member = member._replace(in_code=guest.id)
            members.sign_in(shelf, member)
            for kept in (self._trouble, self._syncs, self._next_return):
                kept.pop(member.id, None)
            self.follow(shelf)
        await self.catch_up(5)
        return member.learner(shelf)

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
            self._tell()  # Or the last answer would be called sent while it waits here.
            await asyncio.sleep(GATHER_FOR)

    async def _exchange_for(self, member: Member, link: str) -> None:
        shelf = self._shelf
        with self.lock:
            if (sync := self._syncs.get(member.id)) is None:
                sync = self._syncs[member.id] = Sync(shelf, member)
            # On another network the address is a stranger's, so work waits until the class answers.
            request = sync.request(with_work=bool(sync.run and self._is_found.get(link)))
            request |= {"key": member.key, "class_id": member.class_id}
            if member == self._member and self._is_found.get(link):
                request["place"] = self.pacing.place
        try:
            reply = await call(link, "sync", request, REPLY)
        except PawlabError as error:
            status, reason = getattr(error, "status", 0), getattr(error, "reason", "")
            limit = "a proxy on the way to the class" if reason == "proxy" else "the class"
            with self.lock:
                if status == 413 and sync.send_less(f"it is too large for {limit}"):
                    return
            # After any other refusal of its size, only empty requests go until one gets through.
            self._is_found[link] = status not in (0, 413, 431)
            if reason == "unknown":
                await self._return(member, link)
            else:
                self._trouble[member.id] = _trouble_of(error)
            return
        with self.lock:
            if self._syncs.get(member.id) is not sync:
                return
            news = sync.take(reply)
            self._is_found[link] = True
            if self._trouble.pop(member.id, None):
                sync.look_for_work()
            member, learner = members.member_of(shelf, member.id) or member, member.learner(shelf)
            if (name := learner_of(reply["name"], "").name) and name != learner.name:
                learner._replace(name=name).save(shelf)
                NOTEBOOK.lesson.catch_up()
            if member == members.signed_in(shelf):
                _show(news, member)
                self._hear_pace(reply.get("pace"))
            elif not sync.waiting:
                sync.look_for_work()
                member._replace(is_settled=not sync.waiting).save(shelf)
            elif member.is_settled:
                member._replace(is_settled=False).save(shelf)

    async def _return(self, member: Member, link: str) -> None:
        """The class has been restored from a backup that is older than this sign-in."""
        if time.monotonic() < self._next_return.get(member.id, 0):
            return
        self._next_return[member.id] = time.monotonic() + _RETURN_EVERY
        fields = _returning(self._shelf, member) | {"key": member.key}
        try:
            await call(link, "resume", fields, _ADMITTED)
        except PawlabError as error:
            self._trouble[member.id] = _trouble_of(error)
        else:
            del self._next_return[member.id]
            self._trouble.pop(member.id, None)
            self.hurry()

    def _hear_pace(self, pace: object) -> None:
        with contextlib.suppress(Exception):  # A page's trouble must not stop the work being sent.
            self.pacing.hear(pace)

    def _note_written(self, key: str) -> None:
        for sync in self._syncs.values():
            sync.note_written(key)
        if self._member and key.startswith(f"{self._member.id}/"):
            self.hurry()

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


def _returning(shelf: Shelf, member: Member) -> dict[str, str]:
    """All that the server needs to enrol a member whom it has forgotten."""
    codes = {"personal_code": member.personal_code, "joining_code": member.joining_code}
    return member.learner(shelf).label | codes


def _show(news: News, member: Member) -> None:
    lesson = NOTEBOOK.lesson
    if lesson.is_started and lesson.learner.id == member.id and any(news):
        folder = lesson_folder(lesson.page.lesson)
        here = [key for key in news.documents if key.startswith(f"{folder}/")]
        lesson.is_stale |= any(kind_of(key) in _READ_BY_CELLS for key in here)
        with contextlib.suppress(Exception):  # A teacher's own chart may fail.
            if here:
                lesson.open_for(lesson.learner)
            else:
                lesson.changed()
        update_live_outputs()


async def connect(site_url: str, class_id: str) -> None:
    """For a kernel of a class's own site. kernel.js waits for it before the first cell runs."""
    shelf = NOTEBOOK.shelf()
    invitation = shelf.read_as(kinds.Invitation, "members/invitation")
    code = invitation["code"] if invitation and invitation["class_id"] == class_id else ""
    CONNECTION.home, CONNECTION.home_code = site_url, code

    new_channel, path = importlib.import_module("js").BroadcastChannel.new, urlsplit(site_url).path
    statuses, paces = (new_channel(f"pawlab {name} - {path}") for name in ("class", "pace"))

    def tell_the_page() -> None:
        statuses.postMessage(json.dumps(CONNECTION.status and CONNECTION.status._asdict()))

    CONNECTION.watchers.append(tell_the_page)
    CONNECTION.pacing.watchers.append(lambda: paces.postMessage(json.dumps(CONNECTION.pacing.pace)))
    CONNECTION.follow(shelf)
    await CONNECTION.catch_up(_PATIENCE)


CONNECTION = Connection()
