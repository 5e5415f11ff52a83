"""What a notebook from an earlier pawlab is told, when it calls a prop that is gone."""

from collections.abc import Iterable

from pawlab.course.folders import LessonFolder
from pawlab.support.errors import PawlabError
from pawlab.support.hosts import colab_output, is_browser
from pawlab.support.words import did_you_mean


class OldCopyError(PawlabError, AttributeError):
    """As one of ours it shows by itself, with no advice on spelling."""


def refuse_an_old_copy(lesson: LessonFolder, prop: str, known: Iterable[str]) -> None:
    """For a name that the lesson lacks, unless it is a slip of typing or the props are not ours."""
    near = did_you_mean(prop, (name for name in known if not name.startswith("_")), closeness=0.8)
    if near or prop.startswith("_") or not lesson.is_installed:
        return
    raise OldCopyError(
        f"This notebook is a copy from an earlier pawlab, and `lesson.{prop}` is gone. "
        f"Your saved answers and games are safe, and the new copy has them. {_steps(lesson)}"
    )


def _steps(lesson: LessonFolder) -> str:
    if is_browser():
        return (
            "Reload this page, and press “Get the new one”. If that is not offered, open lesson "
            f"{lesson.place} from the front page. Teachers: build the site again without this copy."
        )
    if colab_output():
        return (
            f"Ask your teacher for {lesson.file_name}, upload it, give it the same top cell as "
            "this one, and type the same name. Teachers: `pawlab lessons DIR --newer` writes it."
        )
    return (
        f"Open {lesson.file_name} in this folder and give the same name, or ask your teacher for "
        "it. Teachers: run `pawlab lessons . --newer` in this folder, which replaces nothing."
    )
