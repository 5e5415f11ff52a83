"""The sentence for an error in a cell, a bot, a memory or a painter."""

import re

import pytest

import pawlab
from pawlab.support.error_sentences import plain_sentence
from pawlab.support.error_sentences.silent import silent_slip
from pawlab.widgets.live.paint import marks_for
from tests.notebook.cells.cells import run_cell

pytestmark = [
    pytest.mark.usefixtures("as_a_new_notebook"),
    pytest.mark.filterwarnings("ignore::SyntaxWarning"),
]


def function(*lines):
    return run_cell("\n    ".join(lines), {})["mine"]


@pytest.mark.parametrize(
    "source, words",
    [
        ("x = [1 2 3]", "put a comma between one thing and the next"),
        ('print("Scores:" x)', "put a comma between one thing and the next"),
        ("worth = {'red': 5}\nbowl = red", 'it needs quotes, `"red"`'),
        ("worth, bowl = {'red': 5}, 'Red'\nworth[bowl]", "its capitals and its quotes"),
        ("table.game.peek()[36]", "Spots count from 0"),
        ("if 1:\nx = 1", "Line 2 must start four spaces further in"),
        ("x = 1\n  y = 2", "Line 2 starts too far in"),
        ("if 1:\n    x = 1\n  y = 2", "Line 3 must line up"),
        ("return 1", "must be indented"),
        ("if 1 == 1\n    pass", "needs a colon"),
        ("for n in [1]\n    pass", "needs a colon"),
        ("def f(x)\n    pass", "needs a colon"),
        ('name = "Mia', "quote with no partner"),
        ("name = “Mia”", "curly quotes"),
        ("if x = 1:\n    pass", "write `==`"),
        ("if len([]) = 1:\n    pass", "write `==`"),
        ("def f(x):\n    return x = 1", "write `==`"),
        ("def f(x):\n    return x == 1 and len(x) = 0", "write `==`"),
        ("if 1 => 1:\n    pass", "`>=`"),
        ("if 1:\n    pass\nelse if 2:\n    pass", "`elif`"),
        ("x = (1 + 2", "never closed"),
        ("x = 21%", "percentage"),
        ("x = 3 x 4", "uses `*`"),
        ("x = 3 × 4", "sign that Python lacks"),
        ("x = 36 cards", "needs in quotes"),
        ("x = (8 / 9) ^ 10", "write `**`"),
        ("two = 2\nx = two(3 + 4)", "does not multiply"),
        ("if 1:\n    pass\nelse 2 == 3:\n    pass", "takes none"),
        ('{"red": 1}["Red"]', "not in the dictionary"),
        ("[1][1]", "from 0"),
        ("x = 1 in 9", "write `1 / 9`"),
        ("x = ... + 1", "still a `...`"),
        ("x = a", 'write `"a"`'),
        ("x = true", "`True`"),
        ("x = tabel", "Run All Cells"),
        ("x = Table", "write `table`"),
        ("x = table.game.view.needed", "write `table.game.view().needed`"),
        ("x = table.view", "write `table.game.view()`"),
        ("x = table.view()", "write `table.game.view()`"),
        ("x = table.history", "write `table.game.history`"),
        ("x = table.needed", "write `table.game.view().needed`"),
        ("x = table.game.needed", "write `table.game.view().needed`"),
        ("x = table.game()", "write just `table.game`"),
        ("x = view.needed", "you may mean `table.game.view()`"),
        ("table.game.view().needed = 1", "not changed"),
        ("def my_odds(view, spot): pass\ntable.paint(my_odds())", "`my_odds`, not `my_odds()`"),
        ("def my_odds(view, spot): pass\nprint(my_odds())", "`my_odds(view, spot)`"),
        ("print(later)\nlater = 1", "only line 2 makes it"),
        ("def f():\n    if 0:\n        x = 1\n    return x\nf()", "did not run this time"),
        ("def f(): pass\nx = f() + 1", "lack its `return`"),
        ("for n in 3:\n    pass", "`range(3)`"),
        ("for a, b in {1: 2}:\n    pass", ".items()`"),
        ("d = {}\nfor a in d.items:\n    pass", "`d.items"),
        ("sum = 3\nx = sum([1])", "took its name"),
        ("n = 0\nx = 1 / n", "`n` is 0"),
        ("cards = [1]\ncards = cards + 2", "`cards.append(...)`"),
    ],
)
def test_a_beginners_error_gets_its_sentence(source, words):
    names = {"table": pawlab.play_capers(bots=[], seed=1)} if re.search("able|view", source) else {}
    with pytest.raises(Exception) as caught:
        run_cell(source, names)
    assert words in plain_sentence(caught.value, ["a", "b"])


@pytest.mark.parametrize("source", ["raise OSError", "import pawlab; pawlab.new_game('chess')"])
def test_with_nothing_to_add_it_says_nothing(source):
    with pytest.raises(Exception) as caught:
        run_cell(source, {})
    assert plain_sentence(caught.value) == plain_sentence(TypeError("never raised")) == ""


def test_code_whose_source_is_not_kept_still_has_its_scope():
    with pytest.raises(NameError) as caught:
        exec("(lambda view: needed)(start)", {"start": pawlab.new_game("capers").view()})
    assert "write `view.needed`" in plain_sentence(caught.value)


def test_only_a_caret_or_a_comma_in_a_number_is_a_silent_slip():
    codes = ("2 ^ 10", "games = 40,000", "set(a) ^ b", "'2 ^ 10'", "pair = 4, 100")
    assert [bool(silent_slip(code)) for code in codes] == [True, True, False, False, False]


@pytest.mark.parametrize(
    "strategy, memory, words",
    [
        ("return needed", "", "write `view.needed`"),
        ("print(view.legal_moves)", "", "write `return`"),
        ("", "return [card for card in cards if card > 1]", "`card.rank`"),
        ("", "cards[-4:]", "yours has none"),
    ],
)
def test_a_bots_error_carries_the_sentence_in_simulate_and_at_a_table(strategy, memory, words):
    if strategy:
        bot = pawlab.Bot(function("def mine(view):", strategy))
    else:
        bot = pawlab.Bot("greedy", function("def mine(cards):", memory))
    with pytest.raises(pawlab.BotError) as caught:
        pawlab.simulate("capers", [bot], games=1, seed=1)
    assert "\n".join(caught.value._render_traceback_()).count(words) == 1
    session = pawlab.play_capers(people=[], bots=[bot], seed=1)._session
    for _ in range(20):
        session.move_bot()
    assert words in session.bot_problem


def test_a_painter_that_only_prints_is_told_to_return():
    view = pawlab.new_game("capers").view()
    with pytest.raises(pawlab.OptionError, match="write `return` in its place"):
        marks_for(function("def mine(view, spot):", "print(spot)"), view)
    assert marks_for(function("def mine(view, spot):", "if spot < 0: return 1"), view) == {}


def test_a_comma_in_a_range_is_named():
    assert "write `40000`" in silent_slip("for turn in range(100,000): pass")
    assert silent_slip("for turn in range(1,100): pass") == ""
