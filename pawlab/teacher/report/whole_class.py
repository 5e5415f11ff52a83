"""What is not about one lesson: everyone's progress, who is missing, and what could not be read."""

from html import escape

from pawlab.support.words import counted
from pawlab.teacher.marking.marks import Marks
from pawlab.teacher.report.names import Names
from pawlab.teacher.report.pieces import Part, learners, lesson_id, note
from pawlab.teacher.report.progress import learner_tables
from pawlab.workbook.lesson_list import place_in
from pawlab.workbook.page import LessonName


def lesson_links(marks: Marks, names: Names) -> Part:
    links = "".join(_link(marks, lesson, names) for lesson in marks.lessons)
    inside = f"<span>Lesson</span>{links}" * bool(links)
    if problems := len(_problems(marks)):
        inside += f'<a href="#problems" class="warning">{counted(problems, "problem")}</a>'
    return Part("lesson-links", f'<nav id="lesson-links" aria-label="Lessons">{inside}</nav>')


def _link(marks: Marks, lesson: LessonName, names: Names) -> str:
    place = place_in(title := marks.titles[lesson])
    words = f"{place[0]}{place[1]}" if place else title.removeprefix("Lesson ")
    hint = f' title="{escape(names.blanked(title))}"' * bool(place)
    return f'<a href="#{lesson_id(lesson)}"{hint}>{names.text(words)}</a>'


def overview(marks: Marks, names: Names) -> str:
    lessons = marks.lessons
    if not lessons:
        return "<p>There is no work to show yet.</p>"
    if len(lessons) == 1:
        return ""  # The lesson's own table says more.
    rows, totals = {}, {}
    for learner in marks.learners:
        works = learner.lessons
        scores = [marks.score(works[lesson]) if lesson in works else None for lesson in lessons]
        totals[learner.id] = sum(score.core_right for score in scores if score)
        rows[learner.id] = "".join(
            _cell(score.core_right, score.core_set) if score else '<td class="untried">·</td>'
            for score in scores
        )
    head = "".join(f'<th scope="col">{_link(marks, lesson, names)}</th>' for lesson in lessons)
    about = "A column for each lesson: how many of its core exercises are right. A dot is no work."
    return note(about) + learner_tables(names, head, rows, totals.__getitem__)


def _cell(right: int, asked: int) -> str:
    looks = "given" if not asked else "first" if right == asked else "later"
    looks = "not-yet" if 2 * right < asked else looks
    return f'<td class="{looks}">{f"{right}/{asked}" if asked else "●"}</td>'


def missing(marks: Marks, names: Names) -> str:
    if not (roll := marks.roll):
        return ""
    chips = "".join(f"<bdi>{escape(name)}</bdi> " for name in roll.missing)
    html = (
        f"<p><b>No work from {learners(len(roll.missing))} on the roster.</b> "
        f'<span class="named who">{chips}</span></p>'
        if roll.missing
        else "<p>There is work from everyone on the roster.</p>"
    )
    if roll.unlisted:
        count = learners(len(roll.unlisted))
        html += f"<p>Work from {count} not on the roster. {names.of(roll.unlisted)}</p>"
    return html


def problems(marks: Marks) -> str:
    """A file's name or a note may name anyone in any way, so the switch hides them whole."""
    if not (found := _problems(marks)):
        return ""
    items = "".join(f"<li>{escape(text)}</li>" for text in found)
    count = f"{counted(len(found), 'problem')}, hidden with the names."
    return f'<ul class="named">{items}</ul><p class="unnamed">{count}</p>'


def _problems(marks: Marks) -> list[str]:
    found = [*marks.skipped, *(marks.roll.doubts if marks.roll else ())]
    for learner in marks.learners:
        label = marks.labels[learner.id]
        found += [f"{label}: {'; '.join(learner.notes)}."] * bool(learner.notes)
        for work in learner.works:
            if notes := [it for it in work.notes if it not in learner.notes]:
                where = f"{marks.titles[work.lesson]}{f', {work.file}' * bool(work.file)}"
                found.append(f"{label} ({where}): {'; '.join(notes)}.")
    return found
