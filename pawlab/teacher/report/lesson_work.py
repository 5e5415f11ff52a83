"""A class's work on one lesson, gathered question by question."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property, partial

from pawlab.support.words import counted
from pawlab.teacher.marking.answers import Answer, Slot
from pawlab.teacher.marking.marks import Marks
from pawlab.teacher.report.names import Names
from pawlab.teacher.report.pieces import fold, learners, lesson_id, note
from pawlab.teacher.report.prose import inline, prose
from pawlab.teacher.report.questions import ClassQuestion, Version
from pawlab.workbook.documents import tag
from pawlab.workbook.lesson_list import untitled
from pawlab.workbook.page import LessonName

_MOST_UNFOLDED = 3


class LessonWork:
    def __init__(self, marks: Marks, lesson: LessonName, names: Names) -> None:
        self.lesson, self.id, self.names = lesson, lesson_id(lesson), names
        self.title = marks.titles.get(lesson) or untitled(lesson)
        self.learners = [one.id for one in marks.learners]
        self.works = {
            one.id: work for one in marks.learners for work in one.works if work.lesson == lesson
        }
        were_set = {learner: work.questions() for learner, work in self.works.items()}
        # The longest list leads, since a copy may lack a question.
        longest_first = sorted(were_set.values(), key=len, reverse=True)
        answers: dict[Slot, dict[str, tuple[Answer, bool]]]
        answers = {slot: {} for questions in longest_first for slot in questions}
        for learner, questions in were_set.items():
            for slot, (answer, is_optional) in questions.items():
                worded = marks.wording.applied(self.works[learner], answer)
                answers[slot][learner] = worded, is_optional
        self.questions = [
            ClassQuestion(f"{self.id}-q{tag(slot)}", some) for slot, some in answers.items()
        ]
        met: Counter[str] = Counter()
        for one in self.questions:
            letter = "S" * one.is_stretch if one.is_marked else one.kind[0].upper()
            met[letter] += 1
            one.number = f"{letter}{met[letter]}"

    def words(self, text: str) -> str:
        """A lesson's own text is about its own characters, so no name in it is hidden."""
        return self._escaper(text)(text)

    def inline(self, markdown: str) -> str:
        return inline(markdown, self._escaper(markdown))

    def heading(self, question: ClassQuestion) -> str:
        badge = ' <span class="badge">Stretch</span>' * question.is_stretch
        number, title = question.number, self.words(question.asked.title)
        return f'<h4><span class="number">{number}</span> <span>{title}</span>{badge}</h4>'

    def prompt(self, version: Version) -> str:
        text = version.asked.prompt
        return f'<div class="prose">{prose(text, self._escaper(text))}</div>'

    def each_version(self, question: ClassQuestion, body: Callable[[Version], str]) -> str:
        """Every prompt that was asked under this name, with what `body` says of it."""
        if len(versions := question.versions) == 1:
            return self.prompt(versions[0]) + body(versions[0])
        html = ""
        for version in versions:
            title = version.asked.title
            own_title = f"{self.words(title)}. " if title != question.asked.title else ""
            who = self.names.of(version.attempts, fold_id=f"{version.id}-who")
            top = f"<p><b>{own_title}Asked of {learners(len(version.attempts))}</b></p>{who}"
            html += f'<div class="version">{top}{self.prompt(version)}{body(version)}</div>'
        count = counted(len(versions), "version")
        if len(versions) > _MOST_UNFOLDED:
            html = fold(f"{question.id}-versions", f"All {count}", html, is_printed=True)
        return note(f"Learners were asked {count} of this question.") + html

    def _escaper(self, text: str) -> Callable[[str], str]:
        return partial(self.names.text, is_the_lessons=self._readers[text] > 1)

    @cached_property
    def _readers(self) -> Counter[str]:
        """Any text comes from a learner's file. What two of them were given is the lesson's."""
        readers = Counter(work.asks.title for work in self.works.values())
        for question in self.questions:
            readers.update({words: len(who) for words, who in question.misconceptions.items()})
            for one in question.versions:
                texts = {one.asked.title, one.asked.prompt, *one.form.options.values()}
                texts |= {*one.key.replies.values(), one.key.truth.source if one.key.truth else ""}
                readers.update(dict.fromkeys(texts, len(one.attempts)))
        return readers
