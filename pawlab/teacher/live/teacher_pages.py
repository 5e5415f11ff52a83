"""What needs the token: the teacher's page, the projector's, their data and their buttons."""

import asyncio
import secrets

import segno

from pawlab.support.errors import FileError
from pawlab.support.shapes import fits
from pawlab.teacher.live.feed import Shown
from pawlab.teacher.live.handler import STATIC, Guarded
from pawlab.teacher.marking.spreadsheet import marks_bytes
from pawlab.teacher.report.page import report_page
from pawlab.workbook.documents import Fields
from pawlab.workbook.page import lesson_folder
from pawlab.workbook.syncing.protocol import RefusalError

_POLICY = (
    "default-src 'none'; img-src data:; style-src 'self'; script-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_NUMBER = {"number": range(1, 10**9)}
_CHOICE = {"lesson": str, "items": [str], "with_answers": bool}
_SHAPES: dict[str, Fields] = {
    "open": {"is_open": bool},
    "preview": _CHOICE,
    "show": _CHOICE | {"seen": [str]},
    "take off": {"item": str},
    "stop showing": {},
    "look up": _NUMBER,
    "rename": _NUMBER | {"name": str},
    "remove": _NUMBER | {"is_removed": bool},
    "delete": _NUMBER,
    "remove entry": _NUMBER | {"lesson": str, "document": str},
    "restore entry": _NUMBER | {"folder": str, "document": str},
}
_TYPES = {
    "marks.csv": "text/csv; charset=utf-8",
    "marks.xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "report.html": "text/html; charset=utf-8",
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
        picture = segno.make_qr(link, error="m").svg_data_uri(
            dark="#2b2140", light="#fff", omitsize=True
        )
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
        marks, ending = await self.served.feed.marks(), name[name.index(".") :]
        past = self.served.feed.past_names.known

        def make() -> bytes:
            is_report = ending == ".html"
            return report_page(marks, past).encode() if is_report else marks_bytes(marks, ending)

        data = await asyncio.to_thread(make)
        self.set_header("Content-Type", _TYPES[name])
        self.set_header("Content-Disposition", f'attachment; filename="{name}"')
        self.finish(data)


class Changes(ForTeacher):
    async def post(self) -> None:
        asked = self.asked()
        if not (fits(asked, {"do": set(_SHAPES)}) and fits(asked, _SHAPES[asked["do"]])):
            raise RefusalError(400, "unreadable", "The class could not read that request.")
        try:
            self.answer(await self._carry_out(asked) or {})
        except FileError as error:
            raise RefusalError(503, "disk", str(error)) from None

    async def _carry_out(self, asked: Fields) -> Fields | None:
        room, feed, number = self.served.room, self.served.feed, asked.get("number", 0)
        match asked["do"]:
            case "open":
                room.database.keep(is_open=asked["is_open"])
            case "preview":
                html, texts = await feed.preview(_choice(asked))
                return {"html": html, "seen": sorted(texts)}
            case "show":
                feed.shown = _choice(asked)._replace(seen=frozenset(asked["seen"]))
            case "take off":
                feed.shown = feed.shown.without(asked["item"])
            case "stop showing":
                feed.shown = Shown()
            case "look up":
                return {"personal_code": room.register.numbered(number).spaced_code}
            case "rename":
                room.rename(number, asked["name"])
            case "remove":
                room.set_removed(number, asked["is_removed"])
            case "delete":
                room.delete(number)
            case "remove entry" if (lesson := feed.lesson_with(asked["lesson"])) is not None:
                room.set_entry_removed(number, lesson_folder(lesson), asked["document"], True)
            case "restore entry":
                room.set_entry_removed(number, asked["folder"], asked["document"], False)
        return None


def _choice(asked: Fields) -> Shown:
    return Shown(asked["lesson"], tuple(asked["items"]), asked["with_answers"])
