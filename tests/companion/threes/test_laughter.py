"""The room's laugh comes before the judge's."""

import pytest

from companion.session.room_state import RoomState
from engine.refusal import Refusal
from engine.terms import Role
from engine.threes import events as e
from engine.threes import moves as m
from engine.threes.terms import Spectator
from tests.support.games import D, P, T, aloud, ask, faces, solo, table
from tests.support.jokes import FLAT
from tests.support.sessions import let_the_ai_move, logged, session_of

FANS = [Spectator(id=str(number), name="Fan") for number in range(4)]


async def punchline_said(text=FLAT, room=None, dice="333333", **header):
    ask(played := table(dice, **header))
    aloud(played, D, P)
    session = await session_of(played)
    session.follow_room(room or RoomState())
    session.submit(T, {"move": "answer", "text": text, "overrule": True})
    return session, {"move": "laugh", "answer": played.head}


def watched(fans, **chosen):
    return RoomState(hosted=True, audience=frozenset(each.id for each in fans), chosen=chosen)


def laughs(session):
    return [each.laughed for each in logged(session.table, e.Judged)]


@pytest.mark.parametrize("ai_moves", [0, 1, 2], ids=["at once", "after the verdict", "after the next question"])
async def test_any_player_but_the_speaker_gives_the_laugh_and_two_at_once_give_one(ai_moves):
    session, laugh = await punchline_said()
    for _ in range(ai_moves):
        await let_the_ai_move(session)
    with pytest.raises(Refusal, match="your own line"):
        session.submit(T, laugh)
    for name in (D, P):
        session.submit(name, laugh)
    assert (laughs(session), faces(session.table.log), session.view.round) == ([True], "222222", 1 + (ai_moves == 2))


async def test_it_is_too_late_after_the_next_answer():
    session, laugh = await punchline_said()
    for _ in range(2):
        await let_the_ai_move(session)
    aloud(session.table, session.view.up[0])
    session.play(m.Cover(by=D))
    with pytest.raises(Refusal, match="until the next answer"):
        session.submit(D, laugh)


async def test_a_laugh_waits_for_the_die_that_the_punchline_moves():
    session, laugh = await punchline_said("Priya had the only key.")
    session.submit(D, laugh)
    assert (session.view.awaiting, laughs(session)) == ("shift", [])
    session.submit(P, {"move": "shift", "to": 4})
    assert (laughs(session), faces(session.table.log)) == ([True], "222322")


async def test_a_keyboard_with_only_the_speaker_on_it_cannot_laugh_unless_they_play_alone():
    session, laugh = await punchline_said(room=RoomState(hosted=True, phones=frozenset({D, P})))
    with pytest.raises(Refusal, match="your own line"):
        session.submit(Role.TABLE, laugh)
    ask(played := solo("111111"), P)
    played.play(*(m.Answer(by=by, text=text, source="deck") for by, text in ((P, "Out."), (T, "Asleep."), (D, FLAT))))
    assert not next(each for each in (await session_of(played)).actions(D) if each.key == "laugh").why_not


async def test_a_table_that_is_the_only_judge_gets_no_score_and_is_not_kept_waiting():
    session, _ = await punchline_said(laughs="table")
    await let_the_ai_move(session)
    assert [(each.laughed, each.mark) for each in logged(session.table, e.Judged)] == [(False, None)]


async def test_scores_are_in_the_notes_and_never_in_the_transcript():
    session, _ = await punchline_said()
    await let_the_ai_move(session)
    (verdict,) = logged(session.table, e.Judged)
    assert f"{verdict.mark.score:.2f}, against {verdict.mark.bar:.2f}" in dict(session.notes())["Round 1, Tony"]
    assert not any(words in repr(session.transcript({})) for words in (verdict.mark.reason, "No laugh", "0."))


async def test_it_takes_half_of_the_audience_and_only_for_the_answer_on_screen():
    session, laugh = await punchline_said(room=watched(FANS, laughs="audience"))
    with pytest.raises(Refusal):
        session.submit(FANS[1], laugh | {"answer": laugh["answer"] - 1})
    for fan in (FANS[0], FANS[0]):
        session.submit(fan, laugh)
    assert laughs(session) == []
    session.submit(FANS[1], laugh)
    assert [(each.crowd.laughs, each.crowd.of) for each in logged(session.table, e.Judged)] == [(2, 4)]


async def test_an_audience_that_has_gone_leaves_the_verdict_to_the_judge():
    session, _ = await punchline_said(room=watched(FANS, laughs="audience"))
    assert session.judge == "audience"
    session.follow_room(watched([], laughs="audience"))
    await let_the_ai_move(session)
    assert [(each.crowd, bool(each.mark)) for each in logged(session.table, e.Judged)] == [(None, True)]
