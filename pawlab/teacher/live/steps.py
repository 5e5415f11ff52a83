"""What the teacher's page needs, to name a lesson's steps and to see who is stuck on one."""

from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from pawlab.support.shapes import fits
from pawlab.teacher.live.whereabouts import Stay
from pawlab.teacher.marking.work import Work
from pawlab.teacher.report.lesson_work import lesson_id, question_id
from pawlab.teacher.site.replacing import manifest_of
from pawlab.workbook.documents import Fields, tag
from pawlab.workbook.page import LessonName, lesson_folder

_ENTRY = {"lesson": (int, str), "path": str, "file": str, "title": str, "place": str}
_MISSES = ("wrong", "almost", "error", "unreadable")


class Offered(NamedTuple):
    """A lesson on the class's site."""

    lesson: LessonName
    title: str
    path: str
    file: str
    """Where its notebook is on the site."""

    def fields(self) -> Fields:
        names = {"id": lesson_id(self.lesson), "lesson": lesson_folder(self.lesson)}
        return names | {"title": self.title, "path": self.path, "file": self.file}


def offered_on(site: Path) -> list[Offered]:
    """Of two notebooks that start one lesson, the first."""
    found: dict[LessonName, Offered] = {}
    for it in manifest_of(site).get("notebooks", []):
        if fits(it, _ENTRY):
            title = f"{it['place']}: {it['title']}" if it["place"] else it["title"]
            found.setdefault(it["lesson"], Offered(it["lesson"], title, it["path"], it["file"]))
    return list(found.values())


def questions_in(works: list[Work]) -> Fields:
    """By name, each as most were asked it: its title, and its item for the projector."""
    versions: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    for work in works:
        for slot, (answer, _) in work.questions().items():
            item = f"{question_id(work.lesson, slot)}-ask{tag(answer.asked.prompt)}"
            versions[slot[0]][answer.asked.title, item] += bool(answer.asked.prompt)
    commonest = {name: some.most_common(1)[0][0] for name, some in versions.items()}
    return {name: {"title": title, "item": item} for name, (title, item) in commonest.items()}


def standing(stay: Stay, work: Work | None) -> Fields:
    """In whole minutes, so that the page is drawn again only when there is something to see."""
    done, misses = [], {}
    for (name, _), answer in work.answers.items() if work else ():
        if answer.result == "right" or (answer.attempts and not answer.asked.is_marked):
            done.append(name)
        elif count := sum(one.result in _MISSES for one in answer.attempts):
            misses[name] = count
    return {name: stay.place[name] for name in ("lesson", "step", "number", "name")} | {
        "minutes": int(stay.seconds // 60),
        "free_minutes": int(stay.free_seconds // 60),
        "error_minutes": int(stay.error_seconds // 60) if stay.place["has_error"] else None,
        "done": done,
        "misses": misses,
    }
