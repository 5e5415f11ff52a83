"""Programs and files from release 0.1 keep working. That release wrote `v0_1/`."""

import json
import shutil
from pathlib import Path

import pytest

import pawlab
from pawlab.cli import main
from tests.released import observations, samples
from tests.widgets.conftest import Page, autosaves  # noqa: F401 - a fixture.

RELEASE = Path(__file__).with_name("v0_1")
BY_POSITION = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def recorded(name):
    return json.loads((RELEASE / name).read_text(encoding="utf-8"))


def breaks(old, new):
    """The ways in which a call that suited the old parameters could fail or change."""
    now = {name: rest for name, *rest in new}
    for name, kind, *default in old:
        if name not in now or now[name][0] != kind:
            yield f"{name} is gone, or is passed in another way"
        elif default and now[name][1:] != default:
            yield f"{name} has another default"
    before, after = ([p[0] for p in params if p[1] in BY_POSITION] for params in (old, new))
    if after[: len(before)] != before:
        yield "the order has changed"
    for name, kind, *default in new:
        if not default and not kind.startswith("VAR") and name not in [p[0] for p in old]:
            yield f"{name} is new and required"


@pytest.mark.parametrize("read", [recorded, samples.recorded], ids=["v0_1", "edd79cd"])
def test_every_public_name_takes_the_same_arguments(read):
    then, now = read("names.json"), observations.surface()
    assert [name for name in then if name not in now] == []
    faults = {name: list(breaks(old, now[name])) for name, old in then.items() if old is not None}
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize(
    "changed",
    [lambda a: 0, lambda b, a=0: 0, lambda a, b=2: 0, lambda a, *, b=1: 0, lambda a, b=1, *, c: 0],
)
def test_a_broken_signature_would_be_noticed(changed):
    assert list(breaks(*map(observations.parameters, (lambda a, b=1: 0, changed))))


@pytest.mark.parametrize(
    "command, flags", [*recorded("flags.json").items(), *samples.recorded("flags.json").items()]
)
def test_every_command_keeps_its_flags(command, flags, capsys):
    with pytest.raises(SystemExit):
        main([*command.split()[1:], "--help"])
    assert set(flags) <= set(capsys.readouterr().out.replace(",", " ").split())


@pytest.mark.parametrize("name, result", recorded("seeded.json").items())
def test_a_seed_gives_the_same_result(name, result):
    assert observations.seeded(name) == result


@pytest.mark.parametrize("name, facts", recorded("saves.json").items())
def test_a_save_opens_with_the_same_position_bots_and_code(name, facts):
    game = pawlab.load_game(RELEASE / "saves" / name)
    assert repr(game.view()) == facts["view"]
    table, bots = Page(pawlab.play_capers(game=game.copy())), set()
    while not table.board.game.is_over:
        if table.screen["wait"] is None:
            table.play(pawlab.Bot("greedy").choose(table.board.game))
        else:
            bots.add(table.board.game.player)
            table.send("tick")
    assert sorted(bots) == facts["bots"]
    assert list(map(str, table.board.game.history)) == facts["moves"]
    for move in facts["moves"][len(game.history) :]:
        game.play(move)
    assert pawlab.share(game, "Mia") == facts["code"]


@pytest.mark.parametrize("name, moves", recorded("autosaves.json").items())
def test_an_autosave_is_offered_again(name, moves, autosaves):  # noqa: F811
    shutil.copytree(RELEASE / "autosaves", autosaves, copy_function=shutil.copyfile)
    table = Page(getattr(pawlab, name)(seed=3))
    table.use("Continue saved game")
    assert list(map(str, table.board.game.history)) == moves
