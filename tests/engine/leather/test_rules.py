"""The sheet's rules, and the house rules as shipped."""

import pytest
from pydantic import ValidationError

from engine.leather import moves as m
from engine.leather.run import Run
from engine.leather.terms import Aim, Frame, Landing
from engine.log import Strike, Undo
from engine.refusal import Refusal
from tests.support.games import refused
from tests.support.runs import HIT, A, B, C, board, challenge, collapse, each, earn, miss, move_on, run, start, throw


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"against": A}, "against another"),
        ({"against": "Zed"}, "against another"),
        ({"against": C}, "Nobody has a Gripe against Bo"),
        ({"flaw": " "}, "Ada's Flaw"),
        ({"name": "bo"}, "share a name"),
    ],
)
def test_a_team_needs_whole_characters_and_one_gripe_against_each(change, cause):
    first, *rest = (given := start()).characters
    with pytest.raises(Refusal, match=cause):
        Run.start(given.model_copy(update={"characters": (first.model_copy(update=change), *rest)}))


def test_a_frame_is_whole_and_takes_three_to_five():
    with pytest.raises(Refusal, match="3, 4 or 5"):
        Run.start(start((A, B)))
    with pytest.raises(Refusal, match="Drop-off"):
        Run.start(start(frame={"drop_off": ""}))
    fields = start().frame.model_dump(exclude={"gore_threshold"})
    assert Frame(**fields).gore_threshold == 5
    for threshold in (2, 8):
        with pytest.raises(ValidationError):
            Frame(**fields, gore_threshold=threshold)


def test_a_pip_comes_from_another_player_once_a_contribution_and_three_is_the_most():
    played = run()
    assert refused(played, m.Award(by=B)).rule == "out_of_turn"
    played.play(m.Contribute(by=A))
    assert refused(played, m.Award(by=A)).rule == "out_of_turn"
    played.play(m.Award(by=B))
    assert refused(played, m.Award(by=C)).rule == "out_of_turn"
    played.play(m.Contribute(by=B))
    played.play(m.Award(by=C, given=False))
    earn(played, A, 2)
    played.play(m.Contribute(by=A))
    assert refused(played, m.Award(by=B)).rule == "out_of_turn"
    assert (each(played, "pips"), board(played).pool) == ((3, 0, 0), 17)


def test_a_pip_can_be_awarded_later_without_stopping_play_but_not_onto_a_stake():
    played = run()
    earn(played, A)
    for by in (A, B):
        played.play(m.Contribute(by=by))
    played.play(m.Challenge(by=A))
    assert refused(played, m.Award(by=C, to=A)).rule == "out_of_turn"
    played.play(m.Award(by=C, to=B))
    assert (each(played, "pips"), board(played).awaiting, board(played).up) == ((1, 1, 0), "throw", (A,))


def test_only_a_player_who_is_out_takes_over_and_only_an_ai_teammate():
    played = run(ai=(C,), trauma={"out_at": 1})
    assert refused(played, m.TakeOver(by=A, who=C)).rule == "out_of_turn"
    throw(played, A, collapse(4))
    played.play(m.Tell(by=A))
    assert refused(played, m.TakeOver(by=A, who=B)).rule == "out_of_turn"
    played.play(m.TakeOver(by=A, who=C))
    assert played.view().people == (B, C)


def test_a_talent_adds_a_pip_once_a_checkpoint_and_a_slip_keeps_all_four():
    played = run()
    assert refused(played, m.Challenge(by=A, talent=True)).rule == "no_pips"
    challenge(played, A, miss(5), 3, talent=True)
    assert each(played, "pips") == (4, 0, 0)
    assert refused(played, m.Challenge(by=A, talent=True)).rule == "talent_spent"
    challenge(played, A, HIT, 0)
    challenge(played, B, HIT, 2)
    assert (board(played).leg, board(played).cup, board(played).pool, board(played).has_talent(A)) == (
        "overt",
        0,
        20,
        True,
    )


@pytest.mark.parametrize(
    ("landing", "total", "pips", "trauma"),
    [
        (miss(5), 5, 2, (0, 0, 0)),
        (miss(6), 6, 0, (0, 0, 0)),
        (miss(8), 8, 0, (0, 0, 0)),
        (miss(9), 9, 0, (1, 0, 0)),
        (collapse(1, 1, 2), 4, 2, (0, 0, 0)),
        (collapse(5), 11, 0, (1, 0, 0)),
        (collapse(6), 12, 0, (1, 1, 1)),
    ],
)
def test_the_miss_chart(landing, total, pips, trauma):
    throw(played := run(), A, landing, 2)
    assert (board(played).thrown.total, each(played, "pips")[0], each(played, "trauma")) == (total, pips, trauma)


def test_one_felony_replaces_a_miss_and_its_rank_counts_on_misses_but_not_on_a_collapse():
    earn(played := run(), A)
    for move in (m.Challenge(by=A), m.Throw(by=A, real=miss(10)), m.CommitFelony(by=A), m.Throw(by=A, real=miss(4))):
        played.play(move)
    assert (board(played).thrown.total, each(played, "rank"), each(played, "trauma")) == (5, (1, 0, 0), (0, 0, 0))
    assert refused(played, m.CommitFelony(by=A)).rule == "out_of_turn"
    move_on(played)
    played.play(m.Challenge(by=A))
    played.play(m.Throw(by=A, real=collapse(1, 1, 1)))
    assert (board(played).thrown.total, board(played).awaiting) == (6, "tell")


def test_the_heat_grows_turns_things_violent_and_starts_again_after_a_collapse():
    played, seen = run(), []
    for landing in (HIT, miss(6), collapse(1, 1, 1, 1, 2)):
        challenge(played, A, landing)
        seen.append((board(played).heat, board(played).violent))
    assert seen == [(4, False), (5, True), (3, False)]


@pytest.mark.parametrize(("in_a_row", "trauma"), [(False, (0, 0, 0)), (True, (1, 0, 0))])
def test_two_hits_recover_a_trauma(in_a_row, trauma):
    played = run(hits={"in_a_row": in_a_row})
    for by, landing in ((B, HIT), (A, miss(10)), (C, HIT)):
        challenge(played, by, landing)
    assert each(played, "trauma") == trauma


def test_the_thrower_picks_who_recovers():
    played = run()
    for by, landing in ((A, miss(10)), (B, miss(10)), (C, HIT)):
        challenge(played, by, landing)
    throw(played, C, HIT)
    assert refused(played, m.Recover(by=C, who=C)).rule == "bad_input"
    played.play(m.Recover(by=C, who=B))
    assert each(played, "trauma") == (1, 0, 0)


@pytest.mark.parametrize(("first", "circle"), [(miss(6), "expert"), (miss(10), "beginner")])
def test_only_a_first_checkpoint_with_no_trauma_brings_the_expert_circle(first, circle):
    played = run()
    for landing, pips in ((first, 1), *[(HIT, 3)] * 4):
        challenge(played, A, landing, pips)
    assert (board(played).leg, board(played).circle) == ("access", circle)


def test_a_character_who_is_out_gives_back_their_pips_speaks_for_the_adversary_and_still_awards():
    played = run(trauma={"out_at": 2})
    challenge(played, A, miss(10))
    earn(played, A, 2)
    throw(played, B, collapse(6, 6))
    assert (board(played).out, board(played).pool) == ((A,), 20)
    played.play(m.Tell(by=B))
    assert refused(played, m.Narrate(by=B, text="Ha.")).rule == "out_of_turn"
    played.play(m.Narrate(by=A, text="Ha."))
    assert refused(played, m.Contribute(by=A)).rule == "out_of_turn"
    played.play(m.Contribute(by=C))
    played.play(m.Award(by=A))
    challenge(played, C, collapse(6, 6), 0)
    assert (board(played).ending, board(played).awaiting) == ("lost", None)
    assert refused(played, m.Narrate(text="More.")).rule == "out_of_turn"


def test_the_destination_is_won_after_three_checkpoints():
    played = run()
    for _ in range(8):
        assert board(played).ending is None
        challenge(played, A, HIT, 3)
    assert (board(played).ending, board(played).awaiting, board(played).pool) == ("won", None, 20)


@pytest.mark.parametrize(
    "real", [Landing(outcome="miss"), collapse(), collapse(1, 2, 3, 4), Landing(outcome="hit", fallen=(1,))]
)
def test_real_dice_must_make_sense(real):
    earn(played := run(), A)
    played.play(m.Challenge(by=A))
    assert refused(played, m.Throw(by=A, real=real)).rule == "wrong_dice"


def test_an_ai_seat_cannot_call_its_own_throw():
    earn(played := run(ai=(A,)), A)
    played.play(m.Challenge(by=A))
    assert refused(played, m.Throw(by=A, real=HIT)).rule == "bad_input"


def test_an_undo_gives_no_fresh_throw_but_mends_a_mistyped_real_one():
    earn(played := run(), A)
    played.play(m.Challenge(by=A))
    played.play(m.Throw(by=A, real=miss(7)))
    played.play(Undo())
    played.play(m.Throw(by=A, aim=Aim(x=1, y=1)))
    first = board(played).thrown.landing
    assert first.spot
    played.play(Undo(entry=2))
    challenge(played, B, HIT)
    assert board(played).cup == 1
    throw(played, A, HIT, 3)
    assert board(played).thrown.landing == first


def test_a_struck_line_stays_struck_through_an_undo():
    earn(played := run(), A)
    played.play(m.Contribute(by=B))
    played.play(Strike(entry=2))
    played.play(Undo(entry=4))
    assert "ladder" not in str(played.view())
    assert each(played, "pips") == (1, 0, 0)
