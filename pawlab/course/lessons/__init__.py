"""Each lesson's folder is imported as a package under this one, wherever it lies."""

from pawlab.course.installed import lessons_folder
from pawlab.support.tracebacks import not_the_learners

__path__ = [str(lessons_folder() / "source")]
not_the_learners(lessons_folder() / "source")
