"""Shift+Tab serves a beginner, and so does the error for passing the wrong thing."""

import doctest
import inspect
import pydoc
import re

import pytest

import pawlab
from pawlab import Bot, OptionError, capers, dig, feedback, practicing, props, worksheets
from pawlab.games.engine.catalog import GAMES
from tests.released.observations import MADE_BY_FUNCTIONS, played, public_names

AUTHORS_MODULES = feedback, practicing, props, worksheets
FOR_AUTHORS = {
    f"{module.__name__.removeprefix('pawlab.')}.{name}": getattr(module, name)
    for module in AUTHORS_MODULES
    for name in module.__all__
} | {"questions.Misconception.each": pawlab.questions.Misconception.each}
"""Their help is a sentence or two that names the arguments, with one example for each module."""
FOR_AGENTS = {f"envs.{name}": getattr(pawlab.envs, name) for name in pawlab.envs.__all__}
KITS_OWN = {"answer_text", "mark", "number_in", "reading_of", "verdict"}
"""A question is data to a teacher. These methods of it are for pawlab's other modules."""


def documented(names):
    for name, thing in names.items():
        if not isinstance(thing, type):
            yield from [(name, thing)] * callable(thing)
        elif not issubclass(thing, Exception):
            yield name, thing
            for method, function in inspect.getmembers(thing, inspect.isfunction):
                is_own = name.startswith("questions.") and method in KITS_OWN
                if method[0] != "_" and not is_own and function.__module__.startswith("pawlab."):
                    yield f"{name}.{method}", function


FOR_LEARNERS = [
    pytest.param(thing, id=name)
    for name, thing in documented(public_names() | FOR_AGENTS)
    if name not in FOR_AUTHORS
]


@pytest.mark.parametrize("thing", [pytest.param(t, id=name) for name, t in documented(FOR_AUTHORS)])
def test_help_for_authors_names_every_argument(thing):
    arguments = set() if thing is props.Lesson else set(inspect.signature(thing).parameters)
    assert arguments - {"self"} <= set(re.findall(r"`(\w+)[`(]", thing.__doc__))


@pytest.mark.parametrize("thing", FOR_LEARNERS)
def test_every_argument_is_explained(thing):
    arguments = [] if thing in MADE_BY_FUNCTIONS else inspect.signature(thing).parameters
    section = inspect.getdoc(thing).partition("\nArgs:\n")[2].partition("\n\n")[0]
    assert re.findall(r"^    (\w+): ", section, re.M) == [a for a in arguments if a != "self"]


@pytest.mark.parametrize("thing", [*FOR_LEARNERS, *AUTHORS_MODULES])
def test_the_example_runs(thing, as_a_new_notebook):
    test = doctest.DocTestParser().get_doctest(thing.__doc__, {"pawlab": pawlab}, "help", None, 0)
    result = doctest.DocTestRunner().run(test)
    assert result.attempted
    assert not result.failed


def test_help_opens_with_a_plain_signature_and_lists_the_bots():
    assert str(inspect.signature(pawlab.simulate)) == (
        "(name, players, games=1000, seed=None, rotate=True, executor=None, *, max_turns=None, "
        "**options)"
    )
    assert str(inspect.signature(Bot)) == "(strategy, memory=Perfect(), name=None)"
    for thing in (pawlab.simulate, Bot):
        text = pydoc.render_doc(thing)
        assert all(f'"{bot}"' in text for rules in GAMES.values() for bot in rules.bot_names)


@pytest.fixture(scope="module")
def things():
    game = played("capers", [Bot("easy")], 1, ranks=3)
    return {
        "game": game,
        "view": game.after(0).view(),
        "table": pawlab.play_capers(game=game.copy()),
        "results": pawlab.simulate("capers", "easy", 2),
        "review": pawlab.review(game),
        "method": game.view,
        "nothing": None,
        "number": 3,
    }


WANT_A_VIEW = [
    *(getattr(capers, name) for name in capers.__all__),
    *(getattr(dig, name) for name in dig.__all__ if name != "COLORS"),
]
WANT_A_VIEW = [f for f in WANT_A_VIEW if "view" in inspect.signature(f).parameters]
TO_A_VIEW = {
    "game": "pass game.view()",
    "table": "pass table.game.view()",
    "results": "pass results.game(0).view()",
    "review": "pass review.game.view()",
    "method": "needs its brackets",
    "nothing": "such as table.game.view()",
}


@pytest.mark.parametrize("function", WANT_A_VIEW, ids=lambda f: f"{f.__module__}.{f.__name__}")
def test_a_function_of_a_view_says_how_to_get_one(function, things):
    is_dig = function.__module__.startswith("pawlab.games.dig")
    others = {"question": "bone_chances" if is_dig else "card_chances", "space": 1}
    others = {k: v for k, v in others.items() if k in inspect.signature(function).parameters}
    for wrong, advice in TO_A_VIEW.items():
        with pytest.raises(OptionError, match=re.escape(advice)):
            function(view=things[wrong], **others)
    with pytest.raises(OptionError, match=r"This needs a view of .*, not of"):
        function(view=pawlab.new_game("capers" if is_dig else "dig").view(), **others)


WANT_A_GAME = {
    "choose": Bot("greedy").choose,
    "replay": pawlab.replay,
    "review": pawlab.review,
    "estimate_memory": pawlab.estimate_memory,
    "finished_game": pawlab.finished_game,
    "share": pawlab.share,
    "simulated_class": pawlab.simulated_class,
    "play_capers": lambda thing: pawlab.play_capers(game=thing),
    "play_dig": lambda thing: pawlab.play_dig(game=thing),
    "pool": lambda thing: pawlab.pool(like=thing),
    "explore": lambda thing: pawlab.explore(thing, games=2),
    "plot": lambda thing: pawlab.simulate("capers", "easy", 2).plot(mine=thing),
}


@pytest.mark.parametrize("name", WANT_A_GAME)
@pytest.mark.parametrize("wrong, noun", [("view", "a view"), ("results", "a simulation's results")])
def test_a_function_of_a_game_says_what_to_pass(name, wrong, noun, things):
    with pytest.raises(OptionError, match=f"not {noun}") as refusal:
        WANT_A_GAME[name](things[wrong])
    assert re.search(r"table\.game|results\.game\(0\)", str(refusal.value))


def test_a_bot_that_is_given_a_table_says_what_to_pass(things):
    with pytest.raises(OptionError, match=r"not the table itself: pass table\.game\."):
        Bot("greedy").choose(things["table"])


def test_after_takes_its_number_by_either_name(things):
    game = things["game"]
    assert {len(g.history) for g in (game.after(1), game.after(n=1), game.after(moves=1))} == {1}
    for arguments in ({}, {"n": 1, "moves": 1}, {"n": -1}):
        with pytest.raises(OptionError):
            game.after(**arguments)


def test_a_view_in_place_of_a_name_is_told_the_names(things):
    with pytest.raises(OptionError, match="must be 'capers' or 'dig', not a view"):
        pawlab.simulate(things["game"].view(), "greedy")
