"""One session is behind the terminal and the phones, so they cannot disagree."""

import json
import random

import pytest

from companion.phones.snapshots import panel
from companion.session.room_state import RoomState
from companion.threes.coach.debrief import debrief
from engine.leather import moves as chase
from engine.refusal import Refusal
from engine.terms import Role
from engine.threes import moves as m
from tests.support import runs
from tests.support.games import D, P, T, aloud, ask, quiet_round, solo, table
from tests.support.sessions import at_the_keyboard, let_the_ai_move, on_a_phone, session_of
from tui.play.keyboard import Keyboard

ENDINGS = ("roll_over", "confess", "arrest")


def any_table(seed):
    if seed % 3 == 2:
        names = (*runs.TEAM, "Di", "Ed")[: 3 + seed // 3 % 3]
        rules = {"trauma": {"out_at": 1}, "progress": {"victory_points": 1}}
        return runs.run_table(ai=names[(1, 2, 9)[seed // 3 % 3] :], names=names, seed=seed, **rules)
    cast = {"characters": {T: "nigel"}} if seed % 4 == 0 else {}
    return table(interrogator="human" if seed % 2 else "ai", real_dice=seed > 5, length="short", **cast)


@pytest.mark.parametrize("seed", range(18))
async def test_both_front_ends_offer_the_same_actions_and_every_one_is_accepted(seed):
    chance, session = random.Random(seed), await session_of(any_table(seed))
    keyboard = Keyboard(session, aloud=True)
    session.changes.subscribe(lambda notice: keyboard.catch_up())
    for moves in range(600):
        offers = []
        for seat in session.places.values():
            sent = {each["key"]: each for each in json.loads(json.dumps(panel(session, seat)))["actions"]}
            phone = {key for key, each in sent.items() if not each["ahead"]}
            assert phone == {each.key for at, each in keyboard.actions if at == seat and not each.why_not}
            assert sum(each["due"] for each in sent.values()) == (seat in session.up)
            offers += [(seat, sent[key]) for key in sorted(phone)]
            for action in (each for each in session.actions(seat) if each.why_not):
                with pytest.raises(Refusal, match=action.why_not[:20]):
                    session.submit(seat, {"move": action.key})
        if session.over and not (offers := [each for each in offers if each[1]["key"] == "regrade" and moves % 4]):
            break
        assert session.up or session.turns.turn or session.over
        if session.turns.turn and (chance.random() < 0.9 or not offers):
            await let_the_ai_move(session)
            continue
        odds = {"award": 20, "recall": 3} | dict.fromkeys(ENDINGS, 2 * (moves > 30) + 0.001)
        ((seat, action),) = chance.choices(offers, [10 if a["due"] else odds.get(a["key"], 0.4) for _, a in offers])
        if chance.random() < 0.5:
            session.submit(seat, on_a_phone(action, chance) | {"after": session.table.head})
        elif sent := at_the_keyboard(keyboard.begin(action["key"], seat), chance):
            keyboard.follow(sent)
            assert keyboard.complaint is None
    assert session.over
    session.close()


async def test_a_slip_is_counted_whichever_front_end_it_came_from():
    session = await session_of(played := solo("111111"))
    session.play(m.Ask(to=D, text="Where were you?"))
    for _ in range(3):
        with pytest.raises(Refusal, match="sentence"):
            session.submit(D, {"move": "answer", "text": "I was out. It was dark. I had a goat.", "after": played.head})
    session.submit(D, {"move": "answer", "text": "In the piano.", "after": played.head})
    assert played.view().story[-1].event.effort.slips == ("sentence_count",) * 3
    assert debrief(played.view(), D).tallies["sentences"].hits == 0


async def test_nobody_is_offered_a_question_about_themselves():
    session = await session_of(table(interrogator="human"))
    (asking,) = (each for each in session.actions(Role.INTERROGATOR) if each.due)
    for to in asking.fields[0].options:
        assert {kind.adds.get("forces") for kind in to.then[1].options} == {None, *session.view.others(to.label)}


async def test_an_implication_that_is_owed_is_owed_out_loud_too():
    quiet_round(played := table("123456", interrogator="human"))
    ask(played)
    aloud(played, D, P)
    session = await session_of(played)
    assert "Nobody" not in [each.label for each in session.actions(T)[0].fields[-1].options]
    with pytest.raises(Refusal, match="implicated"):
        session.submit(T, {"move": "answer", "spoken": True, "implicates": None})


@pytest.mark.parametrize(("remote", "offered"), [((), True), ((Role.INTERROGATOR,), False)])
async def test_the_keyboard_cannot_withdraw_the_question_of_someone_on_a_phone(remote, offered):
    ask(played := table(interrogator="human"))
    session = await session_of(played)
    session.follow_room(RoomState(phones=frozenset(remote)))
    assert [bool(Keyboard(session).offers(key)) for key in ("another_question", "undo")] == [offered] * 2


async def out_and_alone():
    played = runs.run_table(ai=(runs.B, runs.C), trauma={"out_at": 1})
    played.play(chase.Narrate(text="Run."))
    runs.throw(played, runs.A, runs.collapse(4))
    played.play(chase.Tell(by=runs.A))
    session = await session_of(played)
    assert [each.key for each in session.actions(runs.A) if each.due] == ["carry_on"]
    return session


async def test_a_solo_player_who_is_out_takes_over_a_teammate_and_keeps_their_place():
    session = await out_and_alone()
    session.submit(runs.A, {"move": "carry_on", "who": runs.C})
    while session.turns.turn:
        await let_the_ai_move(session)
    assert (session.places, session.up) == ({"1": runs.C}, [runs.C])


async def test_a_solo_player_who_is_out_can_skip_to_the_end():
    session = await out_and_alone()
    session.submit(runs.A, {"move": "carry_on", "skip": True})
    while session.turns.turn:
        await let_the_ai_move(session)
    assert session.over


async def test_the_last_ai_teammate_standing_waits_for_a_pip_instead_of_talking_for_ever():
    played = runs.run_table(ai=(runs.C,), trauma={"out_at": 1})
    for name in (runs.A, runs.B):
        played.play(chase.Narrate(text="Run."))
        runs.throw(played, name, runs.collapse(4))
        played.play(chase.Tell(by=name))
    played.play(chase.Narrate(text="Run."))
    session = await session_of(played)
    await let_the_ai_move(session)
    assert (session.turns.turn, [each.key for each in session.actions(runs.A) if each.due]) == (None, ["award"])
