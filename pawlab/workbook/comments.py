"""A teacher's comments, and the pieces of work that they are on."""

import re
from typing import NamedTuple

from pawlab.exercises.asked import Asked
from pawlab.support.words import printable
from pawlab.workbook import kinds
from pawlab.workbook.documents import Fields, key_for, kind_of, tag
from pawlab.workbook.page import Page, lesson_folder
from pawlab.workbook.shelf import Shelf


class Comment(NamedTuple):
    lesson: str
    """The name of its folder."""
    piece: str
    title: str
    answer: str
    """In words, as the teacher saw it."""
    stamp: str
    """Of the answer that she saw."""
    text: str
    score: str
    """Such as "3" or "3/4", or empty."""

    @property
    def score_in_words(self) -> str:
        return self.score.replace("/", " out of ")


def piece_for(asked: Asked) -> str:
    """The same in every try, and however the question has been reworded."""
    return key_for("answer" if asked.is_marked else asked.kind, asked.question)


def piece_in(key: str, fields: Fields) -> str:
    """A practice question and a cell go by their documents."""
    return piece_for(Asked.read(fields)) if kind_of(key) in ("answer", "prediction") else key


def stamp_of(answer: str) -> str:
    """It changes with an answer's words, and not with how they are spaced."""
    return tag(re.sub(r"[\s\ufffd]+", " ", printable(answer)).strip())


def keep_comments(shelf: Shelf, learner_id: str, comments: list[Fields]) -> None:
    """All that a live class has for this member."""
    key, fields = _key(learner_id), {"comments": comments}
    if (shelf.read(key) or {"comments": []}) != fields:
        shelf.write(key, fields)


def comments_on(page: Page) -> list[Comment]:
    """For its learner and its lesson, as last heard."""
    kept = page.shelf.read_as(kinds.Comments, _key(page.learner.folder))
    every: list[Fields] = [dict(one) for one in kept["comments"]] if kept else []
    here = (one for one in every if one["lesson"] == lesson_folder(page.lesson))
    return [Comment._make(one[name] for name in Comment._fields) for one in here]


def _key(learner_id: str) -> str:
    return f"synced/{learner_id}/comments"
