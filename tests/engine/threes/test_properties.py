"""Random legal and illegal moves."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from engine.refusal import Refusal
from engine.terms import Role
from engine.threes import moves as m
from engine.threes.dice import all_dice
from engine.threes.game import Entry, Game
from engine.threes.view import view
from tests.support.games import CAST, D, faces

ANSWERS = ["I swam.", "I ate. I slept.", "Me too.", "I don't remember.", "Tony, hush.", "Priya had a knife.", "", "..."]
QUESTIONS = ["Why?", "Sit down.", "It says here that you juggle. Why?", "How well do you know Tony?"]
ROLLOVERS = ["1-to-6", "6-to-1", "none"]


def any_move(rng, game):
    by, other = rng.choice(game.state.up or CAST), rng.choice([*CAST, *CAST, "Zed"])
    charge = m.Charge(target=other, way="motive")
    dice = tuple(rng.choices(all_dice(CAST), k=2))
    weighted = [
        (12, m.Ask(to=other, text=rng.choice(QUESTIONS), overrule=rng.random() < 0.2)),
        (12, m.Answer(by=by, text=rng.choice(ANSWERS))),
        (12, m.Answer(by=rng.choice(CAST), spoken=True, implicates=rng.choice([None, charge]))),
        (12, m.Shift(by=by, to=rng.randint(0, 7))),
        (10, m.Verdict(laughed=rng.random() < 0.4)),
        (6, m.Recall(by=by, text="Once.", dice=dice, rolled=rng.choice([None, (1, 1), (6, 2)]))),
        (6, m.FinishRecall(by=by, text="Twice.", swap=rng.random() < 0.5)),
        (0.3, m.RollOver(by=by, on=other)),
        (0.2, m.Confess(by=by, accomplice=other)),
        (4, m.Side(by=by, ally=other)),
        (4, m.Testify(by=by, text="Yes.")),
        (1, m.Arrest()),
        (2, m.RaiseHand(by=other, raised=rng.random() < 0.7)),
        (1, m.Cover(by=other, covered=rng.random() < 0.5)),
        (1, m.Strike(entry=rng.randint(-1, game.head + 1))),
        (2, m.Undo()),
        (0.5, m.Undo(entry=rng.randint(game.head - 5, game.head + 1))),
    ]
    return rng.choices([move for _, move in weighted], [weight for weight, _ in weighted])[0]


def honest_move(game):
    """A move that takes the game on, with no overrule, undo or ending."""
    state = game.state
    by = state.up[0] if state.up else D
    seen = view(game, by)
    match state.awaiting:
        case "ask":
            return m.Ask(to=D, text="Why?")
        case "verdict":
            return m.Verdict(laughed=False)
        case "shift":
            return m.Shift(by=by, to=seen.shift.faces[0])
        case "finish_recall":
            return m.FinishRecall(by=by, text="Twice.")
        case "side":
            return m.Side(by=by, ally=state.others(by)[0])
        case "testify":
            return m.Testify(by=by, text="Yes.")
    if state.forced_about:
        return m.Recall(by=by, text="Once.", dice=seen.may_recall[by][:2])
    words = ["I had the crowbar.", "It rained.", "Gulls wept.", "Bells rang.", "Soup came.", "Dawn broke."]
    return m.Answer(by=by, text=" ".join(words[: seen.counts(by)[0]]), implicates=m.Charge(target=by, way="means"))


def new_game(seed):
    return Game.start(m.Start(suspects=CAST, seed=seed, house_rules={"rollover": ROLLOVERS[seed % 3]}))


@pytest.mark.parametrize("seed", range(30))
def test_the_rules_hold_under_any_moves(seed):
    rng, game = random.Random(seed), new_game(seed)
    rolls = {}
    for _ in range(250):
        before = repr(game.state), game.head
        try:
            game.play(any_move(rng, game))
        except Refusal:
            assert (repr(game.state), game.head) == before
            continue
        assert set(faces(game)) <= set("123456")
        for name, roll in game.state.rolls.items():
            landed = dict(zip(roll.dice, roll.faces, strict=True))
            assert rolls.setdefault(name, landed) == landed
        assert game.state.ended or game.propose(honest_move(game))

    first, *rest = (Entry.model_validate_json(entry.model_dump_json()) for entry in game.entries)
    replay = Game(first)
    for entry in rest:
        replay.push(entry)
    assert replay.state == game.state
    assert view(replay, Role.TABLE) == view(game, Role.TABLE)


def test_an_ending_can_be_reached_from_wherever_random_play_stops():
    endings = Counter()
    for seed in range(60):
        rng, game = random.Random(seed), new_game(seed)
        for _ in range(rng.randint(0, 150)):
            with suppress(Refusal):
                game.play(any_move(rng, game))
        for _ in range(30):
            if not game.state.ended:
                game.play(m.Arrest() if game.state.may_arrest else honest_move(game))
        endings[game.state.ended.ending] += 1
    assert {"mass_arrest", "rolled_over"} <= set(endings)
