"""A teacher's quiz that draws on a lesson of her own."""

from pathlib import Path

import pytest

from pawlab.cli import main
from tests.own_lessons import change


@pytest.mark.slow
def test_it_is_handed_out_and_printed_only_with_that_lesson(as_a_new_notebook, capsys):
    assert main(["edit", "new", "dice"]) == main(["edit", "A7", "my-quiz"]) == 0
    change(Path("my-quiz/worked.ipynb"), '"will_i_find_a_one"', '"dice"')
    assert main(["lessons", "out", "--add", "my-quiz"]) == 1
    said = capsys.readouterr().err
    assert "in the learner's edition" in said and "There is no lesson 'dice'" in said
    flags = ["--quiz", "A7", "--count", "2", "--versions", "1", "--add", "my-quiz", "dice"]
    assert main(["print", "paper", *flags]) == 0
    assert Path("paper/quiz-A7-key.pdf").is_file()
