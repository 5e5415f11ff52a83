"""What a program can see of pawlab, gathered through public names alone.

A release's folder holds what these functions returned for it, and is never edited.
"""

import hashlib
import inspect
import json

import pawlab
from pawlab import Bot, capers, charts, diagrams, dig, memory, questions

MODULES = {"": pawlab, "capers.": capers, "charts.": charts, "dig.": dig, "memory.": memory}
MODULES |= {"diagrams.": diagrams, "questions.": questions}
# Their makers are functions, so no program calls these classes.
MADE_BY_FUNCTIONS = (pawlab.Game, pawlab.Pool, pawlab.Results, pawlab.View)


def played(name, bots, seed, **options):
    game = pawlab.new_game(name, len(bots), seed, **options)
    while not game.is_over:
        game.play(bots[game.player].choose(game))
    return game


def public_names():
    return {
        prefix + name: getattr(module, name)
        for prefix, module in MODULES.items()
        for name in module.__all__
    }


def returned_objects():
    """One of each kind of thing that public functions return."""
    solo = played("capers", [Bot("random")], 1, ranks=5)
    race = played("dig", [Bot("easy"), Bot("easy")], 1)
    tries = pawlab.Experiment("tries", [True])
    pool = pawlab.pool([pawlab.share(solo, "Mia"), "PAW10BCD"])
    review = pawlab.review(solo)
    return {
        "game": solo,
        "capers view": solo.view(),
        "capers step": solo.history[-1],
        "move": solo.history[-1].move,
        "dig view": race.view(),
        "dig step": race.history[-1],
        "bone": race.view().deck[0],
        "dig move value": dig.move_values(race.after(0).view(), 2)["move 1"],
        "bot": Bot("easy"),
        "results": pawlab.simulate("capers", "easy", 2, seed=1),
        "chart": charts.bars({"a": 1}),
        "working": capers.working(capers.card_chances, solo.after(0).view()),
        "review": review,
        "moment": review.moments[0],
        "memory estimate": review.memory,
        "experiment": tries,
        "pool": pool,
        "problem": pool.problems[0],
        "game entry": pool[0],
        "experiment entry": pawlab.pool(pawlab.share(tries, "Mia"))[0],
        "feedback": pawlab.check("first_card_is_one"),
    }


def parameters(function):
    """[name, kind, default] for each; a parameter with no default has no third item."""
    return [
        [p.name, p.kind.name, *([] if p.default is p.empty else [repr(p.default)])]
        for p in inspect.signature(function).parameters.values()
    ]


def surface():
    """Every public name, with its parameters if it can be called."""
    found = public_names()
    for label, thing in returned_objects().items():
        built_in = next(kind for kind in (str, tuple, object) if isinstance(thing, kind))
        for name in set(dir(thing)) - set(dir(built_in)):
            if not name.startswith("_"):
                found[f"{label}: {name}"] = getattr(thing, name)
    found |= {f"table: {name}": None for name in _has(pawlab.play_dig(), "game", "finished_games")}
    found |= {f"explorer: {name}": None for name in _has(pawlab.explore(games=2), "results")}
    return {name: parameters(it) if _is_called(it) else None for name, it in sorted(found.items())}


def _has(widget, *names):
    widget.close()
    return [name for name in names if hasattr(widget, name)]


def _is_called(thing):
    if isinstance(thing, type):
        return not issubclass(thing, (Exception, *MADE_BY_FUNCTIONS))
    return inspect.isroutine(thing)


def _first_card(view):
    return view.legal_moves[:2]


def _game(name, bots, seed, **options):
    game = played(name, bots, seed, **options)
    story = "\n".join([*map(str, game.history), repr(game.history), repr(game.view())])
    return [game.turns, game.scores, _digest(story), pawlab.share(game, "Mia")]


def _simulation(name, bots, games, **options):
    results = pawlab.simulate(name, bots, games, seed=7, **options)
    return [repr(results), _digest(str([results.turns.tolist(), results.scores.tolist()]))]


def _digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _class_like(like):
    return _digest(str([(entry.turns, entry.scores) for entry in pawlab.simulated_class(like, 6)]))


_FORGETFUL = [Bot("greedy", m) for m in (memory.Recent(4), memory.Soonest(3), memory.Fading(0.7))]
SEEDED = {
    "capers alone": lambda: _game("capers", [Bot("greedy")], 1),
    "capers at random": lambda: _game("capers", [Bot("random")] * 2, "text", ranks=4, die=(1, 5)),
    "capers with memories": lambda: _game("capers", _FORGETFUL, 2, first=1),
    "capers by the solver": lambda: _game("capers", [Bot("optimal")], 3, ranks=4),
    "capers prepared": lambda: _game("capers", [Bot("easy")], 4, deal=[2, 1, 1, 2], rolls=[1]),
    "dig": lambda: _game("dig", [Bot("fetch"), Bot("easy"), Bot("random")], 5),
    "dig with the planner": lambda: _game("dig", [Bot("hard"), Bot("medium")], 6, scents=True),
    "a batch alone": lambda: _simulation("capers", ["greedy"], 500),
    "a batch with memories": lambda: _simulation("capers", _FORGETFUL, 300),
    "a learner's bot": lambda: _simulation("capers", [_first_card, "hard"], 100, ranks=3),
    "many games of dig": lambda: _simulation("dig", ["fetch", "dawdle"], 30),
    "a lesson's seed": lambda: pawlab.lesson_seed(4, "Zoë", "9B"),
    "a sample game": lambda: _digest(repr(pawlab.finished_game(pawlab.new_game("dig")).history)),
    "a class like a table": lambda: _class_like(pawlab.play_capers(bots=["hard"], ranks=3)),
    "a class like its game": lambda: _class_like(pawlab.play_capers(bots=["hard"], ranks=3).game),
}


def seeded(name):
    return json.loads(json.dumps(SEEDED[name]()))


def shown(notebook):
    """The text and the exercise records of each code cell's outputs. Pictures may change."""
    return [
        [
            [output.get("text") or output.data.get("text/plain", ""), _record(output)]
            for output in cell.outputs
        ]
        for cell in notebook.cells
        if cell.cell_type == "code"
    ]


def _record(output):
    return output.get("metadata", {}).get("pawlab")
