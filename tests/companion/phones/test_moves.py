"""Moves from phones: once each, in order, and only a seat's own."""

import asyncio

import pytest

from companion.files.log_file import LogFile
from companion.saves.format import SaveError
from engine.threes import events as e
from tests.support.games import CRIME, D, P, T, table
from tests.support.hosts import hosted
from tests.support.sessions import logged


async def under_way(room):
    """Douglas has answered, so Priya and Tony are both up."""
    phones = [*await room.suspects(), await room.phone("interrogator")]
    assert (await phones[3].play("ask", to=D, text="Where were you?"))["ok"]
    await phones[0].sees(round=1)
    assert (await phones[0].play("answer", text="Out."))["ok"]
    for phone in phones:
        await phone.sees(entry=2)
    return phones


async def test_a_move_sent_twice_counts_once_even_across_a_restart():
    move = {"move": "answer", "text": "In the piano.", "after": 2}
    async with hosted(played := table("111111", interrogator="human")) as room:
        _, priya, _, _ = await under_way(room)
        for ticket in ("a", "a", "b"):
            await priya.do("play", move=move, id=ticket)
        for covered, ticket in ((True, "c"), (True, "d"), (False, "e"), (True, "c")):
            await priya.do("play", move={"move": "cover", "after": 0, "covered": covered}, id=ticket)
    assert ([each.by for each in logged(played, e.Answered)], len(logged(played, e.Covered))) == ([D, P], 2)
    async with hosted() as room:
        priya = await room.phone(token=priya.token)
        await priya.do("play", move=move, id="a")
        assert (priya.state["you"]["name"], priya.game["entry"]) == (P, 5)
        assert "You answered first" in (await priya.ask("play", move=move | {"text": "Asleep."}))["reason"]


async def test_of_two_answers_at_once_one_counts_and_the_other_is_told_why():
    async with hosted(played := table("111111", interrogator="human")) as room:
        _, priya, tony, _ = await under_way(room)
        replies = await asyncio.gather(priya.play("answer", text="Asleep."), tony.play("answer", text="Juggling."))
        winner = logged(played, e.Answered)[-1].by
        assert [each.get("reason") for each in replies if not each["ok"]] == [
            f"Too late: {winner} answered first. Your words are still here."
        ]
        assert (await (tony if winner == P else priya).play("answer", text="Knitting."))["ok"]


async def test_hands_queue_in_order_and_a_cover_does_not_spoil_an_answer():
    async with hosted(played := table("111111", interrogator="human")) as room:
        douglas, priya, tony, _ = await under_way(room)
        await tony.do("play", move={"move": "raise_hand", "after": 2})
        await priya.do("play", move={"move": "raise_hand", "after": 2})
        await douglas.do("play", move={"move": "cover", "after": 0})
        assert played.view().hands == (T, P)
        assert "answer from Tony" in (await priya.play("answer", text="Asleep."))["reason"]
        await tony.do("play", move={"move": "answer", "text": "Juggling.", "after": 2})


@pytest.mark.parametrize(
    ("seat", "move"),
    [
        (1, {"move": "answer", "by": T, "text": "Juggling."}),
        (1, {"move": "cover", "by": T}),
        (1, {"move": "recall", "text": "Once.", "dice": [[P, T], [T, P]], "rolled": [1, 1]}),
        (1, {"move": "undo"}),
        (1, {"move": "undo", "entry": 1}),
        (1, {"move": "start", "suspects": [D, P, T], "seed": 1}),
        (1, {"move": "verdict", "laughed": True}),
        (1, {"move": ["answer"]}),
        (1, {"move": "answer", "text": 7}),
        (1, {"move": "answer", "text": "Asleep.", "after": None}),
        (1, {"move": "answer", "text": "Asleep.", "after": 99}),
        (1, {"move": "answer", "text": "z" * 4001}),
        (3, {"move": "answer", "by": P, "text": "Asleep."}),
        (3, {"move": "report", "text": "Guilty."}),
        (4, {"move": "answer", "by": P, "text": "Asleep."}),
        (4, {"move": "strike", "entry": 1}),
    ],
)
async def test_a_seat_makes_only_its_own_moves(seat, move):
    async with hosted(played := table("111111", interrogator="human")) as room:
        phone = [*await under_way(room), await room.phone()][seat]
        reply = await phone.ask("play", move={"after": 2, **move})
        assert (reply["ok"], bool(reply["reason"]), played.view().head) == (False, True, 2)


async def test_a_move_that_cannot_be_saved_is_refused_and_can_be_sent_again(monkeypatch):
    def full(self, data):
        raise SaveError(f"Could not write {self.path}.")

    async with hosted(played := table("111111", interrogator="human")) as room:
        _, priya, _, _ = await under_way(room)
        request = {"move": {"move": "answer", "text": "Asleep.", "after": 2}, "id": "a"}
        with monkeypatch.context() as patch:
            patch.setattr(LogFile, "append", full)
            reply = await priya.ask("play", **request)
        assert (reply["ok"], played.file.path.name in reply["reason"], len(room.notices)) == (False, False, 1)
        await priya.do("play", **request)
        assert played.view().head == 3


async def test_no_phone_is_sent_another_seats_secrets():
    """Whatever the Crime and Douglas's covered dice are, the others hear the same bytes."""
    heard = []
    for dice, crime in (("45", CRIME.text), ("54", "You ate the map.")):
        played = table(f"{dice}2121", interrogator="human", crime=crime)
        async with hosted(played) as room:
            douglas = await room.phone("1")
            await douglas.do("play", move={"move": "cover", "after": 0})
            priya, tony, chair = [await room.phone(place) for place in ("2", "3", "interrogator")]
            others = [priya, await room.phone(), await room.phone(token=room.host.room.file.host_token)]
            script = [
                (chair, "ask", {"to": P, "text": "Where were you?"}),
                (priya, "answer", {"text": "Douglas had the key."}),
                (douglas, "answer", {"text": "No."}),
                (douglas, "answer", {"spoken": True}),
                (tony, "recall", {"text": "I remember a canoe.", "dice": [[D, P], [T, P]]}),
            ]
            seen = []
            for phone, move, fields in script:
                await phone.play(move, **fields)
                reading = await priya.ask("read", move={"move": "answer", "by": D, "text": "One. Two. Three. Four."})
                for each in (douglas, tony, chair, *others):
                    await each.sees(entry=played.view().head)
                seen.append(
                    [[{**each.game, "id": ""}, each.state["story0"], each.state["panel"]] for each in others]
                    + [reading["ok"]]
                )
            assert played.view().awaiting == "finish_recall"
            assert [die["face"] for die in douglas.game["suspects"][0]["dice"]] != [None, None]
            assert crime in "".join(chair.heard)
            assert crime not in "".join(text for each in (douglas, tony, *others) for text in each.heard)
            assert not any(chair.token in text or douglas.token in text for each in others for text in each.heard)
            heard.append(seen)
            room.host.room.back_to_the_lobby()
            room.host.room.disband()
    assert heard[0] == heard[1]


async def test_standing_up_does_not_let_a_phone_take_another_seat_and_its_secrets():
    async with hosted(table(interrogator="human")) as room:
        douglas = await room.phone("1")
        assert (await douglas.ask("sit", place=None))["ok"]
        assert not (await douglas.ask("sit", place="interrogator"))["ok"]
        assert (await douglas.ask("sit", place="1"))["ok"]
