"""What needs the token: the teacher's page, the projector's, their data and their buttons."""

import asyncio
import secrets

import segno

from pawlab.support.errors import FileError
from pawlab.support.shapes import fits
from pawlab.teacher.live.feed import Shown
from pawlab.teacher.live.handler import STATIC, Guarded
from pawlab.teacher.live.room import unreadable
from pawlab.teacher.marking.entries import entries_of, files_of, zipped
from pawlab.teacher.marking.spreadsheet import marks_bytes
from pawlab.teacher.report.learner import zipped_pages
from pawlab.teacher.report.names import Names
from pawlab.teacher.report.page import report_page
from pawlab.workbook.documents import Fields
from pawlab.workbook.page import lesson_folder
from pawlab.workbook.syncing.pacing import TARGET
from pawlab.workbook.syncing.protocol import RefusalError

_POLICY = (
    "default-src 'none'; img-src data:; style-src 'self'; script-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# What a request's pattern below cannot check, with a value for each that passes.
_SHAPE = {"number": range(1, 10**9), "items": [str], "seen": [str]}
_UNLESS_GIVEN = {"number": 1, "items": [], "seen": []}
DOWNLOADS = {
    "marks.csv": "text/csv; charset=utf-8",
    "marks.xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "report.html": "text/html; charset=utf-8",
    "report-no-names.html": "text/html; charset=utf-8",
    "pages.zip": "application/zip",
    "entries.zip": "application/zip",
}


class ForTeacher(Guarded):
    """The token comes in the link, and then in a cookie, so that the address bar can drop it."""

    def prepare(self) -> None:
        super().prepare()
        register = self.served.room.register
        cookie = f"pawlab-{register.class_id}"
        in_link = self.get_query_argument("token", None)
        given = self.get_cookie(cookie) if in_link is None else in_link
        if not secrets.compare_digest((given or "").encode(), register.token.encode()):
            advice = "This is the teacher's page. Open the link that 'pawlab class' printed."
            raise RefusalError(403, "token", advice)
        if in_link:
            # With no Path, a browser ties it to this folder, wherever a proxy has put that.
            is_secure = self.served.address.public.startswith(f"https://{self.request.host}/")
            flags = "HttpOnly; SameSite=Lax" + "; Secure" * is_secure
            self.set_header("Set-Cookie", f"{cookie}={in_link}; {flags}")
        self.set_header("Content-Security-Policy", _POLICY)


class Pages(ForTeacher):
    def get(self, name: str) -> None:
        self.finish((STATIC / f"{name or 'teacher'}.html").read_bytes())


class News(ForTeacher):
    async def get(self) -> None:
        run, _, version = self.get_query_argument("since", "").partition(".")
        is_known = run == self.served.room.run and version.isdecimal() and len(version) < 16
        lesson = self.get_query_argument("lesson", "")
        self.answer(await self.served.feed.page(lesson, int(version) if is_known else 0))


class Invitation(ForTeacher):
    def get(self) -> None:
        address, code = self.served.address, self.served.room.register.class_code
        link = f"{address.link}{code}"
        squares = segno.make_qr(link, error="m")
        picture = squares.svg_data_uri(dark="#2b2140", light="#fff", omitsize=True)
        is_private = address.is_private and not address.public
        self.answer({"link": link, "code": code, "picture": picture, "is_private": is_private})


class Projected(ForTeacher):
    async def get(self) -> None:
        register = self.served.room.register
        joined = sum(not one.is_removed for one in register.everyone())
        self.set_header("Cache-Control", "private, no-cache")
        html = await self.served.feed.projected()
        self.answer({"html": html, "joined": joined, "is_open": register.is_open})


class Downloads(ForTeacher):
    async def get(self, name: str) -> None:
        marks, past = await self.served.feed.marks(), self.served.feed.past_names.known
        feedback = self.served.room.comments.feedback(marks.learners)
        if name.endswith(".html"):
            page = await asyncio.to_thread(report_page, marks, past, name == "report.html")
            data = page.encode()
        elif name == "pages.zip":
            data = await asyncio.to_thread(zipped_pages, marks, feedback)
        elif name == "entries.zip":
            data = zipped(files_of(entries_of(marks, Names(marks, past).blanked), marks))
        else:
            data = await asyncio.to_thread(marks_bytes, marks, name.removeprefix("marks"), feedback)
        self.set_header("Content-Type", DOWNLOADS[name])
        self.set_header("Content-Disposition", f'attachment; filename="{name}"')
        self.finish(data)


class Changes(ForTeacher):
    async def post(self) -> None:
        if not fits(_UNLESS_GIVEN | (asked := self.asked()), _SHAPE):
            raise unreadable()
        try:
            self.answer(await self._carry_out(asked) or {})
        except FileError as error:
            raise RefusalError(503, "disk", str(error)) from None

    async def _carry_out(self, asked: Fields) -> Fields | None:
        room, feed = self.served.room, self.served.feed
        match asked:
            case {"do": "open", "is_open": bool(is_open)}:
                room.database.keep(is_open=is_open)
            case {"do": "preview"}:
                html, texts = await feed.preview(_choice(asked))
                return {"html": html, "seen": sorted(texts)}
            case {"do": "show", "seen": seen}:
                feed.show(_choice(asked)._replace(seen=frozenset(seen)))
            case {"do": "take off", "item": str(item)}:
                others = tuple(one for one in feed.shown.items if one != item)
                feed.show(feed.shown._replace(items=others) if others else Shown())
            case {"do": "stop showing"}:
                feed.show(Shown())
            case {"do": "pause", "is_paused": bool(is_paused)}:
                room.pace.pause(is_paused)
            case {"do": "limit", "to": step}:
                room.pace.limit(None if step is None else _target(step))
            case {"do": "bring", "to": step}:
                room.pace.bring(_target(step))
            case {"do": "desk", "lesson": str(id)} if (lesson := feed.offered_as(id)) is not None:
                return room.desk.answer(lesson, asked)
            case {"do": "look up", "number": number}:
                return {"personal_code": room.register.numbered(number).spaced_code}
            case {"do": "rename", "number": number, "name": str(name)}:
                room.rename(number, name)
            case {"do": "remove", "number": number, "is_removed": bool(is_removed)}:
                room.set_removed(number, is_removed)
            case {"do": "delete", "number": number}:
                room.delete(number)
            case {"do": "remove entry", "number": number, "lesson": str(id), "document": str(name)}:
                if (lesson := feed.lesson_with(id)) is not None:
                    room.set_entry_removed(number, lesson_folder(lesson), name, True)
            case {
                "do": "restore entry",
                "number": number,
                "folder": str(at),
                "document": str(name),
            }:
                room.set_entry_removed(number, at, name, False)
            case _:
                raise unreadable()
        return None


def _target(step: Fields) -> Fields:
    if not fits(step, TARGET):
        raise unreadable()
    return {name: step[name] for name in TARGET}


def _choice(asked: Fields) -> Shown:
    if not fits(asked, {"lesson": str, "items": list, "with_answers": bool}):
        raise unreadable()
    return Shown(asked["lesson"], tuple(asked["items"]), asked["with_answers"])
