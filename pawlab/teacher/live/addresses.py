"""Where a class listens, the links that lead to it, and the names that it answers to."""

import errno
import ipaddress
import re
import socket
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil
from tornado.netutil import bind_sockets

from pawlab.support.errors import OptionError, PawlabError
from pawlab.teacher.site.preview import LOOPBACK

_EVERY = ("0.0.0.0", "::")
_OF_VIRTUAL_MACHINES = re.compile(
    r"(?i)docker|br-|veth|virbr|vmnet|vbox|virtual|u?tun|tap|wg|bridge"
)
_BACKLOG = 1024


class Address(NamedTuple):
    host: str
    port: int
    public: str
    """The link that a proxy or a name gives the class, ending in a slash, or else empty."""

    @property
    def is_private(self) -> bool:
        """Whether only this computer can connect."""
        number = _number(self.host)
        return number.is_loopback if number else self.host == "localhost"

    @property
    def direct_links(self) -> list[str]:
        """The likeliest first."""
        hosts = _of_interfaces(self.host) or [LOOPBACK] if self.host in _EVERY else [self.host]
        return [self._link(host) for host in hosts]

    @property
    def link(self) -> str:
        return self.public or self.direct_links[0]

    @property
    def own_link(self) -> str:
        """For this computer. Over loopback, the teacher's token never crosses the network."""
        return self._link({"0.0.0.0": LOOPBACK, "::": "::1"}.get(self.host, self.host))

    @property
    def prefix(self) -> str:
        return urlsplit(self.public).path.rstrip("/")

    def knows_host(self, header: str) -> bool:
        """Any other name could be a stranger's site that has been pointed at this computer."""
        try:
            name = (urlsplit(f"//{header}").hostname or "").rstrip(".")
        except ValueError:
            return False
        own = socket.gethostname().lower()
        names = {"localhost", self.host.lower(), urlsplit(self.public).hostname}
        names |= set() if self.is_private else {own, f"{own.partition('.')[0]}.local"}
        return name in names or _number(name) is not None

    def knows_origin(self, origin: str, host_header: str) -> bool:
        public = "://".join(urlsplit(self.public)[:2])
        return origin.lower() in (f"http://{host_header.lower()}", public)

    def _link(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}/"


def public_link(typed: str) -> str:
    """As a browser would write it in Origin, and with the path that follows."""
    try:
        parts = urlsplit(typed.strip())
        usual = {"http": 80, "https": 443}[parts.scheme]
        is_sound = parts.hostname and parts.port != 0 and not re.search(r"[^!-~]|[@?#]", typed)
    except (ValueError, KeyError):
        is_sound = False
    if not is_sound:
        raise OptionError(f"--url must be like https://school.example/maths/, not {typed!r}.")
    host = parts.netloc.lower().removesuffix(f":{usual}")
    return f"{parts.scheme}://{host}{parts.path.rstrip('/')}/"


def listen(host: str, port: int) -> list[socket.socket]:
    # To the system, an empty host means every address, and a stray space must not do that.
    is_mistyped = re.fullmatch(r"[\d.]+", host) and not _number(host)
    if is_mistyped or not re.fullmatch(r"[A-Za-z0-9.:-]+", host):
        raise OptionError(f"--host must be an address such as 0.0.0.0, not {host!r}.")
    try:
        return bind_sockets(port, host, backlog=_BACKLOG)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES):
            raise PawlabError(
                f"Port {port} is taken or not allowed: stop what uses it, or choose another with "
                "--port."
            ) from None
        raise PawlabError(
            f"This computer does not have the address {host}. For all that it has, use "
            "--host 0.0.0.0."
        ) from None


def _of_interfaces(every: str) -> list[str]:
    """Read from the system's own list, so that nothing is sent anywhere."""
    family = socket.AF_INET6 if ":" in every else socket.AF_INET
    working = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (bool(_OF_VIRTUAL_MACHINES.search(name)), not number.is_private, str(number))
        for name, addresses in psutil.net_if_addrs().items()
        for one in addresses
        if name in working and one.family == family and (number := _number(one.address))
        if not (number.is_loopback or number.is_link_local)
    ]
    return [address for *_, address in sorted(found)]


def _number(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None
