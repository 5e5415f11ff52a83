"""Opening a class from the terminal: its site, its links, and what the teacher is told."""

import asyncio
import contextlib
import socket
import sys
import webbrowser
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from pawlab.course.folders import LessonFolder, notebook_in
from pawlab.support.errors import FileError, OptionError, PawlabError
from pawlab.support.files import make_private_folder
from pawlab.support.words import brief, listed
from pawlab.teacher.editing.added import Addition, course_with, merged
from pawlab.teacher.editing.choosing import read_added
from pawlab.teacher.live.addresses import Address, listen, public_link
from pawlab.teacher.live.database import FILE, Database
from pawlab.teacher.live.feed import Feed
from pawlab.teacher.live.handler import Served
from pawlab.teacher.live.room import PRIVATE, Room
from pawlab.teacher.live.server import start_server
from pawlab.teacher.marking.roster_reading import Person, read_roster
from pawlab.teacher.site.preview import LOOPBACK, USUAL_PORT
from pawlab.teacher.site.rebuilding import added_to, is_of_this_release, lessons_of
from pawlab.teacher.site.replacing import is_site

Build = Callable[[Path, list[str] | None, list[Addition]], None]

_FILES_WANTED = 8192


class Choices(NamedTuple):
    """None is as last time, except for `host` and `url`: nothing opens to a network unasked."""

    host: str | None = None
    port: int | None = None
    url: str | None = None
    lessons: list[str] | None = None
    own: Sequence[Path] = ()
    """These join what was added before."""
    removed: Sequence[str] = ()
    roster: Path | None = None
    browser: bool = False


def run_class(folder: Path, choices: Choices, build: Build) -> None:
    """Until Ctrl+C."""
    _check_folder(folder, choices.own)
    public = "" if choices.url is None else public_link(choices.url)
    roster = None if choices.roster is None else read_roster(choices.roster)
    room = Room(folder)
    with contextlib.closing(room.database) as database, contextlib.ExitStack() as cleanup:
        host = LOOPBACK if choices.host is None else choices.host
        port = database.setting("port", USUAL_PORT) if choices.port is None else choices.port
        sockets = [cleanup.enter_context(one) for one in listen(host, port)]
        address = Address(host, sockets[0].getsockname()[1], public)
        _prepare_site(folder / "site", database, choices, build)
        if roster is None:
            roster = _earlier_roster(database)
        news = list(_announcement(folder, room, address))
        try:
            database.keep(port=address.port, link=address.link)
            if choices.roster:
                database.keep(roster=str(choices.roster.absolute()))
        except FileError as error:  # The class can still be read and exported.
            news.append(str(error))
        served = Served(room, Feed(room, roster), address, folder / "site")
        asyncio.run(_serve(served, sockets, news, choices.browser))


def _check_folder(folder: Path, own: Sequence[Path]) -> None:
    private = folder.resolve() / PRIVATE
    if site := next(filter(is_site, private.parents), None):
        raise FileError(f"{site} is a site, and anything in it is public: choose another folder.")
    if any(path.resolve().is_relative_to(private) for path in own):
        raise OptionError(f"{private} holds the class's secrets, so --add takes nothing from it.")
    is_ours = not private.is_dir() or (private / FILE).exists()
    if not is_ours and any(path.name != ".gitignore" for path in private.iterdir()):
        raise FileError(f"{private} is yours, and a class needs its name: choose another folder.")


def _prepare_site(site: Path, database: Database, choices: Choices, build: Build) -> None:
    if choices.lessons is not None or choices.own or choices.removed or not is_site(site):
        lessons, kept = _last_choices(site, database)
        added = merged(_without(kept, choices.removed), read_added(choices.own))
        build(site, lessons := lessons if choices.lessons is None else choices.lessons, added)
        database.keep(lessons=lessons, own=[one.name for one in added])
        if added or kept:
            names = listed(one.name for one in added) if added else "nothing"
            print(f"Of your own, the class now has {names}. --remove takes one away.")
    elif not is_of_this_release(site):
        _build_again(site, build)
    with contextlib.suppress(OSError):
        make_private_folder(site)


def _last_choices(site: Path, database: Database) -> tuple[list[str] | None, list[Addition]]:
    """From the site's own copies, since the teacher's files may have moved."""
    with contextlib.suppress(FileError):
        if is_site(site):
            return lessons_of(site), added_to(site)
    for name in database.setting("own", []):
        print(f"Left out {name}: the class's site is missing or damaged, so add it again.")
    return database.setting("lessons"), []


def _without(added: list[Addition], names: Sequence[str]) -> list[Addition]:
    """Each name is a lesson's or a file's, or the folder that was added."""
    course, gone = course_with(added), set()
    for name in names:
        files = {course.name_now(Path(name).name), f"{name}.ipynb"}
        with contextlib.suppress(PawlabError):
            is_folder = notebook_in(Path(name))
            files.add(
                course.choose(LessonFolder.at(Path(name)).key if is_folder else name).file_name
            )
        if not (found := files.intersection(one.name for one in added)):
            there = listed(one.name for one in added) if added else "nothing"
            raise OptionError(
                f"{brief(name)} was not added to this class, which has {there} of yours."
            )
        gone |= found
    return [one for one in added if one.name not in gone]


def _build_again(site: Path, build: Build) -> None:
    """The class's scripts come from this release, and would not work with another's."""
    print("Another release of pawlab built this class's site, so it is being built again.")
    try:
        build(site, lessons_of(site), added_to(site))
    except PawlabError as error:
        raise PawlabError(
            f"The class cannot open until its site is built again, and that failed. {error} "
            "The site and everyone's work are as they were. Try again, or choose what is on it "
            "with --lessons and --add."
        ) from None


def _earlier_roster(database: Database) -> list[Person] | None:
    try:
        return list(read_roster(Path(path))) if (path := database.setting("roster")) else None
    except (FileError, OptionError) as error:
        print(f"Last time's roster is left out. {error}")
        return None


def _announcement(folder: Path, room: Room, address: Address) -> Iterator[str]:
    code, earlier = room.register.class_code, room.database.setting("link")
    yield f"The class in {folder} is open. Its class code is {code}."
    yield f"  Learners: {address.link}{code}"
    yield f"  Teacher:  {address.public or address.own_link}teacher/?token={room.register.token}"
    yield "Keep the teacher's link to yourself. Its page has a button for the projector."
    if not address.is_private:
        others = [f"{link}{code}" for link in address.direct_links if link != address.link]
        yield (
            f"Anyone on a network that reaches this computer, at {address.host} on port "
            f"{address.port}, can open the site, and can join with the class code. Plain HTTP is "
            "not encrypted, so they could also read names and answers on their way."
        )
        if address.own_link != address.link and not address.public:
            yield f"From another computer, your own link begins with {address.link} instead."
        if others:
            yield f"If the link does not open on a learner's device, try {' or '.join(others)}"
    elif address.public:
        yield f"It listens at {address.own_link} for your proxy. Whoever reaches that can open it."
    else:
        yield "Only this computer can reach it. For learners on your network, add --host 0.0.0.0"
    if earlier not in (None, address.link) and room.register.everyone():
        yield (
            f"The link has changed from {earlier}{code}. Learners need their personal codes again, "
            "and you can look those up."
        )
    if not room.register.is_open:
        yield "Joining is closed, as you left it."


async def _serve(
    served: Served, sockets: list[socket.socket], news: list[str], browser: bool
) -> None:
    _allow_many_connections()
    start_server(served, sockets)
    print(
        *news,
        "To stop, press Ctrl+C. The same command opens the class again.",
        sep="\n",
        flush=True,
    )
    if browser:
        link = f"{served.address.own_link}teacher/?token={served.room.register.token}"
        await asyncio.to_thread(webbrowser.open, link)
    await asyncio.Event().wait()


def _allow_many_connections() -> None:
    """A Mac allows 256 open files, and each browser takes six."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _FILES_WANTED:
            with contextlib.suppress(ValueError, OSError):
                wanted = _FILES_WANTED if hard < 0 else min(hard, _FILES_WANTED)
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
