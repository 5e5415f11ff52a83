"""What must hold in any position of either game."""

import copy
import dataclasses
import gc
import pickle
from collections import Counter
from pathlib import Path
from types import ModuleType

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pawlab
from pawlab import Bot, Game, MoveError, load_game, memory, new_game
from pawlab.games.core.contract import Position
from pawlab.games.core.view import Staging, picture_of
from pawlab.games.engine.game import state_of

MEMORIES = [memory.Perfect(), memory.Recent(2), memory.Soonest(2), memory.Fading(0.7)]
ATTEMPTS = [
    *("roll", "dig", "drop", "end", "swap red", "swap blue", "swap pink", "flip", "move red", ""),
    *(f"{kind} {place}" for kind in ("flip", "move") for place in (-1, 0, 1, 3, 7, 25, 99)),
    *(None, 3, ["roll"], "roll 2", "flip " + "9" * 5000),
]


class Capers:
    name, bot = "capers", "greedy"
    players = st.integers(1, 4)

    @staticmethod
    def options(players):
        return st.just({}) | st.fixed_dictionaries(
            {
                "ranks": st.integers(1, 6),
                "copies": st.integers(players, 5),
                "die": st.lists(st.integers(1, 7), min_size=1, max_size=4),
            }
        )

    @staticmethod
    def cards(game):
        rows = [rank for score in game.scores for rank in range(1, score + 1)]
        return Counter([*game.peek().values(), *rows])

    @staticmethod
    def unseen(game, seat):
        """Groups of places in the deal whose cards this seat cannot tell apart."""
        return [sorted(set(game.after(0).peek()) - {step.spot for step in game.history})]

    @staticmethod
    def face(card):
        return card


class Dig:
    name, bot = "dig", "fetch"
    players = st.integers(2, 4)

    @staticmethod
    def options(players):
        return st.fixed_dictionaries({"scents": st.booleans()})

    @staticmethod
    def cards(game):
        seats = range(len(game.names))
        held = [bone for s in seats for bone in (*game.view(s).hands[s], *game.view().dropped[s])]
        return Counter([*game.peek().values(), *map(str, held)])

    @staticmethod
    def unseen(game, seat):
        """The bones that nobody has dug, and those only others have dug and still just hold."""
        start = game.after(0).view()
        lying = {space: space for space in start.bones}
        dug_by = {other: [] for other in range(len(game.names))}
        revealing = {seat}
        for step in game.history:
            if step.move == "dig" and step.space in lying:
                dug_by[step.seat].append(lying.pop(step.space))
            if step.move.kind in ("drop", "swap"):
                revealing.add(step.seat)
            lying |= {gap: lying.pop(source) for source, gap, _ in step.refills if source in lying}
        held = [place for other in dug_by.keys() - revealing for place in dug_by[other]]
        groups = {}
        for place in [*lying.values(), *held]:
            groups.setdefault(start.scents.get(place), []).append(place)
        return list(groups.values())

    @staticmethod
    def face(card):
        return card.replace("/", " ").split()[0]


both_games = pytest.mark.parametrize("kind", [Capers, Dig], ids=lambda kind: kind.name)


def some_game(kind, data):
    """A game stopped anywhere, reached by a mix of sensible and aimless moves."""
    players = data.draw(kind.players)
    game = new_game(
        kind.name,
        players,
        seed=data.draw(st.integers(0, 10**6)),
        first=data.draw(st.integers(0, players - 1)),
        **data.draw(kind.options(players)),
    )
    chance = data.draw(st.randoms(use_true_random=True))
    sense = data.draw(st.sampled_from([0.7, 0.3, 1]))
    for _ in range(chance.randrange(data.draw(st.sampled_from([60, 20, 250])))):
        if not game.is_over:
            aimless = chance.choice(game.legal_moves)
            sensible = "dig" if "dig" in game.legal_moves else Bot(kind.bot).choose(game)
            game.play(sensible if chance.random() < sense else aimless)
    return game


def everything(game):
    views = [game.view(seat, kept) for seat in range(len(game.names)) for kept in MEMORIES]
    orders = [list(view.remembered) for view in views]
    return views, orders, game.peek(), tuple(game.history), game.turns, game.options


def future(game, kind):
    """How forgetful bots would go on, which takes every stream of chance."""
    bot = Bot(kind.bot, memory.Fading(0.7))
    return [game.play(bot.choose(game)) for _ in range(15) if not game.is_over]


def refusals(game):
    sentences = []
    for attempt in ATTEMPTS:
        if attempt not in game.legal_moves:
            with pytest.raises(MoveError) as refusal:
                game.play(attempt)
            sentences.append(str(refusal.value))
    return sentences


@both_games
@given(st.data())
def test_cards_are_conserved_and_memories_are_true_after_every_move(kind, data):
    whole = some_game(kind, data)
    game = whole.after(0)
    deck = kind.cards(game)
    for step in whole.history:
        assert game.play(str(step).upper()) == step
        assert kind.cards(game) == deck
        assert game.is_over == bool(game.winners) == (not game.legal_moves)
        table = game.peek()
        for place, face in game.view().remembered.items():
            assert kind.face(table[place]) == face
    assert all(game.scores[seat] == max(game.scores) for seat in game.winners)


@both_games
@given(st.data())
def test_undo_rewinds_the_cards_the_luck_and_the_memories(kind, data):
    game = some_game(kind, data)
    before = everything(game)
    steps = future(game, kind)
    for _ in steps:
        game.undo()
    assert everything(game) == before
    assert future(game, kind) == steps


@both_games
@given(st.data())
def test_a_save_or_a_copy_goes_on_exactly_as_the_game_does(kind, tmp_path_factory, data):
    game = some_game(kind, data)
    path = game.save(tmp_path_factory.getbasetemp() / "contract.json")
    twins = [load_game(path), game.copy(), copy.deepcopy(game)]
    expected = everything(game), future(game, kind)
    for twin in twins:
        assert (everything(twin), future(twin, kind)) == expected


@both_games
@given(st.data())
def test_a_refused_move_changes_nothing(kind, data):
    game = some_game(kind, data)
    twin = game.copy()
    for sentence in refusals(game):
        assert sentence.endswith(".") and "\n" not in sentence and len(sentence) < 400
    assert everything(game) == everything(twin)
    assert future(game, kind) == future(twin, kind)


def with_unseen_cards_shuffled(game, kind, seat, chance):
    deal = game.after(0).peek()
    for places in kind.unseen(game, seat):
        deal.update(zip(places, chance.sample([deal[p] for p in places], len(places)), strict=True))
    twin = new_game(
        kind.name, game.names, game.seed, first=game.first, deal=deal.values(), **game.options
    )
    for step in game.history:
        twin.play(step)
    return twin


def shown_to_the_mover(game, kind):
    views = [game.view(memory=kept) for kept in MEMORIES]
    bots = [] if game.is_over else [Bot("random"), Bot(kind.bot), Bot(kind.bot, MEMORIES[-1])]
    return (
        views,
        [repr(shown) for shown in (*views, game, game.history)],
        picture_of(
            views[0], Staging(state_of(game).latest_turn(), interactive=True, show_remembered=True)
        ),
        game.legal_moves,
        refusals(game),
        [bot.choose(game) for bot in bots],
    )


@both_games
@given(st.data(), st.randoms(use_true_random=True))
def test_unseen_cards_change_nothing_that_a_seat_is_shown(kind, data, chance):
    game = some_game(kind, data)
    twin = with_unseen_cards_shuffled(game, kind, game.player, chance)
    assert shown_to_the_mover(twin, kind) == shown_to_the_mover(game, kind)


@both_games
@given(st.data())
def test_a_view_is_a_frozen_value_with_no_way_back(kind, data):
    game = some_game(kind, data)
    view = game.view()
    pickled = pickle.dumps(view)
    future(game, kind)
    assert view == pickle.loads(pickled)
    assert hash(view) == hash(pickle.loads(pickled))
    with pytest.raises(dataclasses.FrozenInstanceError):
        view.player = 1
    with pytest.raises(TypeError, match="cannot be changed"):
        view.remembered[0] = 1
    reached, seen = [view], set()
    while reached:
        thing = reached.pop()
        assert not isinstance(thing, Game | Position)
        if id(thing) not in seen and not isinstance(thing, type | ModuleType):
            seen.add(id(thing))
            reached += gc.get_referents(thing)


@both_games
@given(st.data())
def test_a_view_that_is_first_read_later_is_still_of_its_own_moment(kind, data):
    game = some_game(kind, data)
    seats = range(len(game.names))
    unread = [game.view(seat) for seat in seats]
    whole = [dataclasses.replace(game.copy().view(seat)) for seat in seats]
    legal = [game.legal_moves if seat == game.player else () for seat in seats]
    future(game, kind)
    assert [view.legal_moves for view in unread] == legal
    assert unread == whole


@both_games
@given(st.data())
def test_playing_out_makes_the_steps_that_single_moves_would(kind, data):
    game = some_game(kind, data)
    twin, bot = game.copy(), Bot(kind.bot, data.draw(st.sampled_from(MEMORIES)))
    while not twin.is_over:
        twin.play(bot.choose(twin))
    assert everything(game.play_out(bot)) == everything(twin)


@pytest.mark.parametrize("copies", [64, 65])
def test_unknown_spots_and_moves_on_grids_either_side_of_a_byte(copies):
    last = 4 * copies - 1
    game = new_game("capers", 1, deal=[1, 2, 3, 4] * copies, rolls=[1, 2])
    for move in ("roll", f"flip {last}", "roll", "flip 1"):
        game.play(move)
    view = game.view()
    assert view.unknown_spots == (0, *range(2, last))
    assert view.legal_moves == tuple(f"flip {spot}" for spot in (0, *range(2, last + 1)))
    assert dataclasses.replace(view, face_down=(0, last)).unknown_spots == (0,)


def test_options_that_were_checked_once_let_no_lookalike_through():
    pawlab.simulate("capers", lambda view: view.legal_moves, 1, ranks=1)
    with pytest.raises(pawlab.OptionError, match="whole number"):
        new_game("capers", 1, ranks=True, copies=4, die=(1, 2, 3))


def test_state_of_is_the_only_way_into_a_game():
    assert list(vars(new_game("dig"))) == ["_state"]
    sources = Path(pawlab.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if "._state" in path.read_text("utf-8")] == ["game.py"]
