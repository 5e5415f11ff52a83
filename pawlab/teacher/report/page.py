"""The report as one file, which asks nothing of any other."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

from pawlab.teacher.marking.marks import Marks
from pawlab.teacher.report.name_search import Known
from pawlab.teacher.report.names import NOBODY
from pawlab.teacher.report.parts import class_parts, lesson_html


def report_page(marks: Marks, past: Known = NOBODY) -> str:
    # Should any text ever escape as markup, the browser would still load and run none of it.
    policy = (
        f"default-src 'none'; img-src data:; style-src {_digest(style())}; "
        f"script-src {_digest(script())}; base-uri 'none'; form-action 'none'"
    )
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<title>Class report</title><link rel="icon" href="data:,"><style>{style()}</style></head>'
        f"<body>{report_body(marks, past)}<script>{script()}</script></body></html>\n"
    )


def report_body(marks: Marks, past: Known = NOBODY) -> str:
    links, overview, missing, problems = (part.html for part in class_parts(marks, past))
    lessons = "".join(lesson_html(marks, lesson, past) for lesson in marks.lessons)
    switch = '<input type="checkbox" role="switch" id="hide-names"> Hide names'
    return (
        f'<header class="top"><h1>Class report</h1>{links}<label>{switch}</label></header>'
        f'<main>{missing}{overview}<div id="lessons">{lessons}</div>{problems}</main>'
    )


def style() -> str:
    return _source("report.css")


def script() -> str:
    return _source("report.js")


@cache
def _source(name: str) -> str:
    return (Path(__file__).parent / "static" / name).read_text(encoding="utf-8")


def _digest(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
