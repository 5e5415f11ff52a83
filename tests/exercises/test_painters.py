"""Checking a painter against the exact odds."""

from fractions import Fraction

import pytest

import pawlab
from pawlab import capers, dig
from pawlab.feedback import paints_like
from pawlab.questions import Coding, Mistake


def exact(view, spot):
    return capers.card_chances(view)[spot][view.needed]


def by_hand(view, spot):
    if spot in view.remembered:
        return 1 if view.remembered[spot] == view.needed else 0
    return view.unknown_counts[view.needed] / len(view.unknown_spots)


def same_everywhere(view, spot):
    return view.unknown_counts[view.needed] / len(view.unknown_spots)


def rounded(painter, places):
    return lambda view, spot: round(float(painter(view, spot)), places)


SLIP = Mistake("Forgets", same_everywhere, "What about a card that you have seen?")
ODDS = Coding("odds", "Paint.", answer=by_hand, mistakes=[SLIP], judge=paints_like(exact, "capers"))


@pytest.mark.parametrize("painter", [exact, by_hand, rounded(exact, 2), rounded(exact, 3)])
def test_fractions_floats_and_roundings_are_right(painter):
    assert ODDS.mark(painter).result == "right"


@pytest.mark.parametrize(
    "painter, words",
    [
        (lambda view, spot: 4 / 36, "`0.1111`, but it should be about `0.1143`"),
        (rounded(exact, 1), "`0.1`, but it should be about `0.1111`"),
        (lambda view, spot: 100 * by_hand(view, spot), "`11.11`, but"),
        (lambda view, spot: "1/9", "the text `'1/9'`"),
        (lambda view, spot: print(spot), "gives back nothing"),
        (lambda view, spot: [spot], "only a number, a short text"),
        (lambda view, spot: 1 / spot, "stops with an error"),
    ],
)
def test_a_wrong_painter_is_shown_its_card(painter, words):
    verdict = ODDS.mark(painter)
    assert verdict.message.startswith("For the card at spot 0 your function")
    assert words in verdict.message
    assert verdict.picture.description.startswith("An arrow points at the card at spot 0")


def test_the_ready_positions_catch_what_a_painter_may_overlook():
    def with_count(count):
        def painter(view, spot):
            known = spot in view.remembered
            return by_hand(view, spot) if known else count(view) / len(view.unknown_spots)

        return painter

    def unseen(view):
        return -list(view.remembered.values()).count(view.needed)

    def untaken(view):
        return -sum(score >= view.needed for score in view.scores)

    assert ODDS.mark(with_count(lambda v: v.copies + unseen(v) + untaken(v))).result == "right"
    for count in (
        lambda view: view.unknown_counts[1],
        lambda view: view.copies + untaken(view),
        lambda view: view.copies + unseen(view),
        lambda view: 4 + unseen(view) + untaken(view),
    ):
        assert ODDS.mark(with_count(count)).result == "wrong"


@pytest.mark.parametrize("painter", [same_everywhere, rounded(same_everywhere, 2)])
def test_the_questions_mistakes_are_named(painter):
    verdict = ODDS.mark(painter)
    assert verdict.misconception == "Forgets"
    assert verdict.message.endswith(f"but it should be `0`. {SLIP.message}")


def test_the_box_has_the_board_as_a_picture_and_in_words():
    def painter(view, spot):
        return '"><b>$1$' if spot == 7 else by_hand(view, spot)

    box, again = pawlab.check(ODDS, painter), pawlab.check(ODDS, painter)
    assert box._output() == again._output()
    assert 'the card at spot 7, painted "><b>$1$.\nK-9 Capers.' in repr(box)
    assert "painted &quot;&gt;&lt;b&gt;$1$." in box._html()
    assert (box._html().count("<img"), box._html().count("<b>")) == (1, 0)
    assert "<img" not in pawlab.check(ODDS, by_hand)._html()


def test_bones_are_judged_too():
    judge = paints_like(dig.expected_worth, "dig")
    assert judge(rounded(dig.expected_worth, 2)) is None
    assert judge(lambda view, spot: Fraction(3)).case == (
        "For the bone at space 1 your function gives back `3`, but it should be about `2.947`."
    )


def test_own_positions_and_ticks():
    view = pawlab.new_game("capers", 1, ranks=2).view()
    for views in ([view], lambda: [view]):
        judge = paints_like(lambda view, spot: spot == 3, views)
        assert judge(lambda view, spot: True if spot == 3 else None) is None
        assert judge(lambda view, spot: False).case.endswith("`False`, but it should be `True`.")


@pytest.mark.parametrize(
    "right, views", [(0.5, "dig"), (exact, "snap"), (exact, []), (exact, [pawlab.new_game("dig")])]
)
def test_an_author_hears_of_a_slip_at_once(right, views):
    with pytest.raises(pawlab.OptionError):
        paints_like(right, views)
