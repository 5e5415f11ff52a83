"""What a learner's kernel and a class's server agree on."""

import re
from urllib.parse import parse_qs, urlsplit

from pawlab.support.errors import OptionError, PawlabError
from pawlab.workbook.documents import is_work

FORMAT = "pawlab-class"
VERSION = 2

# No vowels, so no words, and nothing that is easily taken for something else.
ALPHABET = "BCDFGHJKMNPQRSTVWXZ234679"
CLASS_CODE_LENGTH, PERSONAL_CODE_LENGTH = 6, 8

MOST_DOCUMENT_BYTES = 1_000_000
MOST_REQUEST_BYTES = 2_000_000
HEADERS_TOO_LARGE = (
    "The address is too long, or this browser has too many cookies for it. Open the class's own "
    "link, or try another browser. Do not clear this site's data, which holds learners' work."
)

LESSON_FOLDER = re.compile(r"lesson-[a-z0-9_-]{1,60}")
_KEY = re.compile(rf"{LESSON_FOLDER.pattern}/try-[1-9][0-9]{{0,5}}/[a-z][a-z0-9_-]{{0,120}}")


class RefusalError(PawlabError):
    """The server's no, in words for whoever asked."""

    def __init__(self, status: int, reason: str, message: str) -> None:
        super().__init__(message)
        self.status, self.reason = status, reason


def is_work_key(key: str) -> bool:
    """Such as 'lesson-2/try-1/answer-two_sixes'. It becomes part of a file's name."""
    return bool(_KEY.fullmatch(key)) and is_work(key)


def plain_code(typed: str) -> str:
    """Without its case, spaces and dashes."""
    return re.sub(r"[\W_]", "", typed).upper()


def is_personal_code(code: str) -> bool:
    return bool(re.fullmatch(f"[{ALPHABET}]{{{PERSONAL_CODE_LENGTH}}}", code))


def is_link(typed: str) -> bool:
    return bool(re.search(r"://|[\w\]]:\d{2,5}(/|$)|\w\.\w+/", typed.strip()))


def read_link(typed: str) -> tuple[str, str]:
    """The server's address, which ends in a slash, and the class code."""
    text = typed.strip().strip("<>\"'.")
    try:
        parts = urlsplit(text if "://" in text else f"http://{text}")
        is_sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_sound = False
    if is_sound and text.isascii() and not re.search(r"[\s@]", text):
        query = parse_qs(parts.query)
        if "token" in query:
            raise OptionError("That link has a secret in it: ask for the link for learners.")
        path, _, code = parts.path.rstrip("/").rpartition("/")
        if "class" in query:
            path, code = parts.path.rstrip("/"), query["class"][0]
        if re.fullmatch(f"[{ALPHABET}]{{{CLASS_CODE_LENGTH}}}", code.upper()):
            return f"{parts.scheme}://{parts.netloc}{path}/", code.upper()
    raise OptionError(
        "That is not the class's whole link. It begins with http, and ends with the class code "
        f"of {CLASS_CODE_LENGTH} letters and digits."
    )
