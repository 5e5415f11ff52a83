"""Names in learners' words."""

import pytest

from pawlab.teacher.report.name_search import Known, NameSearch

NAMES = "Zebedee", "Tom", "Ben", "Ava Ito", "Sam", "Eve", "Ian", "Al", "Tim", "Mark", "Thi", "Zoë"


def hidden(text):
    pieces = list(NameSearch(NAMES, Known()).pieces(text))
    assert "".join(piece for piece, _ in pieces) == text
    return "".join("*" if is_name else piece for piece, is_name in pieces)


@pytest.mark.parametrize(
    "word",
    """Zebedees zebedeeish ZEBEDEEEE qqzebedeeqq Toms toms tommy tommm Tomfoo tomsmells ihatetom
    benisanidiot TomIsWrong xXTomXx avaito tomandben Marks markisdumb zoes alisstupid""".split(),  # noqa: SIM905
)
def test_a_name_is_found_with_an_ending_or_among_other_words(word):
    assert hidden(f"so {word}!") == "so *!"


def test_a_name_is_found_beside_digits_and_signs():
    assert hidden("tom123 4ben Zebedee's al_2") == "*123 4* *'s *_2"


def test_ordinary_words_stay():
    text = (
        "This sample is the same. Tomorrow the bottom card is available, even seven times. "
        "Every median has a benefit, also an atom, a bench and marks. Times vary. Evenly mark all."
    )
    assert hidden(text) == text
