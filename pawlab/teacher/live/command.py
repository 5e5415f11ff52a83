"""Opening a class from the terminal: its site, its links, and what the teacher is told."""

import asyncio
import contextlib
import socket
import sys
import webbrowser
from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from pawlab.support.errors import FileError, OptionError, PawlabError
from pawlab.support.files import as_path, make_private_folder
from pawlab.teacher.editing.added import Added, read_added
from pawlab.teacher.live.addresses import Address, listen, public_link
from pawlab.teacher.live.database import FILE, Database
from pawlab.teacher.live.feed import Feed
from pawlab.teacher.live.handler import Served
from pawlab.teacher.live.room import PRIVATE, Room
from pawlab.teacher.live.server import start_server
from pawlab.teacher.live.steps import offered_on
from pawlab.teacher.marking.class_list import read_roster
from pawlab.teacher.site.build import build_site
from pawlab.teacher.site.contents import built_from, is_of_this_release
from pawlab.teacher.site.preview import LOOPBACK, USUAL_PORT
from pawlab.teacher.site.replacing import is_site

_FILES_WANTED = 8192


def run_class(choices: Namespace) -> None:
    """Until Ctrl+C. Choices last, but for the host and url: nothing opens to a network unasked."""
    _check_folder(folder := choices.folder, choices.add)
    public = "" if choices.url is None else public_link(choices.url)
    roster = None if choices.roster is None else read_roster(choices.roster, choices.names_in)
    room = Room(folder)
    with contextlib.closing(room.database) as database, contextlib.ExitStack() as cleanup:
        host = LOOPBACK if choices.host is None else choices.host
        port = database.setting("port", USUAL_PORT) if choices.port is None else choices.port
        sockets = [cleanup.enter_context(one) for one in listen(host, port)]
        address = Address(host, sockets[0].getsockname()[1], public)
        _prepare_site(folder / "site", database, choices)
        if roster is None and (earlier := database.setting("roster")):
            try:
                names_in = choices.names_in or database.setting("names_in", "")
                roster = read_roster(Path(earlier), names_in)
            except (FileError, OptionError) as error:
                print(f"Last time's roster is left out. {error}")
        elif roster is None and choices.names_in:
            raise OptionError("--names-in chooses a roster's columns, so add --roster.")
        news = [*_announcement(folder, room, address), *([roster.read] if roster else [])]
        try:
            database.keep(port=address.port, link=address.link)
            if choices.roster:
                database.keep(roster=str(choices.roster.absolute()))
            if choices.roster or (roster and choices.names_in):
                database.keep(names_in=choices.names_in)
        except FileError as error:  # The class can still be read and exported.
            news.append(str(error))
        room.desk.course = Added.kept_in(folder / "site" / "files").course
        feed = Feed(room, roster, offered_on(folder / "site"))
        served = Served(room, feed, address, folder / "site")
        asyncio.run(_serve(served, sockets, news, not choices.no_browser))


def _check_folder(folder: Path, own: Sequence[str]) -> None:
    private = folder.resolve() / PRIVATE
    if site := next(filter(is_site, private.parents), None):
        raise FileError(f"{site} is a site, and anything in it is public: choose another folder.")
    if any(as_path(path).resolve().is_relative_to(private) for path in own):
        raise OptionError(f"{private} holds the class's secrets, so --add takes nothing from it.")
    is_ours = not private.is_dir() or (private / FILE).exists()
    if not is_ours and any(path.name != ".gitignore" for path in private.iterdir()):
        raise FileError(f"{private} is yours, and a class needs its name: choose another folder.")


def _prepare_site(site: Path, database: Database, choices: Namespace) -> None:
    if choices.lessons is not None or choices.add or choices.remove or not is_site(site):
        try:
            lessons, kept = built_from(site)
        except FileError:
            lessons, kept = database.setting("lessons"), Added()
            for name in database.setting("own", []):
                print(f"Left out {name}: the class's site is missing or damaged, so add it again.")
        added = Added(kept.without(choices.remove, "class"), read_added(choices.add).each)
        build_site(site, lessons := lessons if choices.lessons is None else choices.lessons, added)
        database.keep(lessons=lessons, own=added.names)
        if added.names or kept.names:
            print(f"Of your own, the class now has {added}. --remove takes one away.")
    elif not is_of_this_release(site):  # This release's scripts would not work with it.
        print("Another release of pawlab built this class's site, so it is being built again.")
        try:
            build_site(site, *built_from(site))
        except PawlabError as error:
            raise PawlabError(
                f"The class cannot open until its site is built again, and that failed. {error} "
                "The site and everyone's work are as they were. Try again, or choose what is on it "
                "with --lessons and --add."
            ) from None
    with contextlib.suppress(OSError):
        make_private_folder(site)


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
    news.append("To stop, press Ctrl+C. The same command opens the class again.")
    print(*news, sep="\n")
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
