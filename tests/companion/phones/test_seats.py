"""A table of phones that looks after itself."""

import pytest

from companion.games import read_save
from engine.threes import events as e
from tests.support.games import CRIME, D, P, T, table
from tests.support.hosts import hosted, until
from tests.support.runs import TEAM, run_table
from tests.support.sessions import logged


def setting(phone, name):
    return next(each for each in phone.state["room"]["settings"] if each["name"] == name)


async def test_a_player_hands_an_absent_seat_to_the_ai_and_its_owner_takes_it_back():
    async with hosted(played := table("111111", interrogator="human")) as room:
        douglas, priya, _, chair = [*await room.suspects(), await room.phone("interrogator")]
        await chair.play("ask", to=P, text="Where were you?")
        assert "in use" in (await douglas.ask("free", place="2"))["reason"]
        await priya.socket.close()
        await until(lambda: douglas.state["room"]["seats"][1]["held"] == "away")
        assert not (await (await room.phone()).ask("hand_to_the_ai", place="2"))["ok"]
        await douglas.do("hand_to_the_ai", place="2")
        (answer,) = await until(lambda: logged(played, e.Answered))
        await until(lambda: chair.state["room"]["news"][1] == "Douglas handed Priya's seat to the AI.")
        await (await room.phone(token=priya.token)).do("sit", place="2")
        assert (answer.by, answer.source, played.view().ai_suspects) == (P, "deck", ())
    assert read_save(played.file.path).header.characters == {}


@pytest.mark.parametrize(
    ("new", "place", "moved"),
    [
        (lambda: table(interrogator="human"), "interrogator", lambda event: isinstance(event, e.Asked)),
        (run_table, "1", lambda event: getattr(event, "by", None) == TEAM[0]),
    ],
)
async def test_the_ai_can_also_take_the_chair_or_a_character_and_keeps_it_across_a_restart(new, place, moved):
    async with hosted(played := new()) as room:
        await (await room.phone("2")).do("hand_to_the_ai", place=place)
        await until(lambda: any(moved(beat.event) for beat in played.view().story))
    async with hosted() as room:
        assert {"held": "stand-in"}.items() <= next(
            each for each in (await room.phone()).state["room"]["seats"] if each["place"] == place
        ).items()


@pytest.mark.parametrize(("new", "names"), [(table, (D, P, T)), (run_table, TEAM)])
async def test_a_player_renames_themselves_in_the_middle_of_a_game(new, names):
    async with hosted(played := new()) as room:
        first, second = await room.phone("1"), await room.phone("2")
        await until(lambda: played.head)
        assert "share a name" in (await second.ask("rename", name=names[0].upper()))["reason"]
        await second.do("rename", name="Zoë")
        await until(lambda: first.state["room"]["seats"][1]["name"] == "Zoë")
        assert (second.state["you"]["name"], bool(second.state["panel"])) == ("Zoë", True)
    assert read_save(played.file.path).game.names == (names[0], "Zoë", names[2])


async def test_joining_as_someone_else_frees_the_seat_unless_another_tab_is_in_it():
    async with hosted(table()) as room:
        douglas = await room.phone("1")
        tab = await room.phone(token=douglas.token)
        await tab.do("leave")
        await tab.socket.close()
        await until(lambda: sum(room.host.room.connected.values()) == 1)
        assert douglas.state["you"]["place"] == "1"
        other = await room.phone(token=(await douglas.do("leave"))["token"])
        assert (other.state["room"]["seats"][0]["held"], "1" in other.state["you"]["may_take"]) == ("open", True)


@pytest.mark.parametrize("way_out", ["stand", "freed", "someone else", "restart"])
async def test_whoever_has_seen_the_crime_cannot_become_a_suspect(way_out):
    async with hosted(table(interrogator="human")) as room:
        chair, host = await room.phone("interrogator"), await room.phone(token=room.host.room.file.host_token)
        token = chair.token
        if way_out == "someone else":
            token = (await chair.do("leave"))["token"]
        else:
            await (host.do("free", place="interrogator") if way_out == "freed" else chair.do("sit", place=None))
        if way_out != "restart":
            assert "seen the Crime" in (await (await room.phone(token=token)).ask("sit", place="1"))["reason"]
    async with hosted() as room:
        assert (await room.phone(token=token)).state["you"]["may_take"] == ["interrogator"]


async def test_the_host_plays_from_the_same_phone():
    async with hosted() as room:
        host = await room.phone("1", "Ada", token=room.host.room.file.host_token)
        await host.do("start")
        await until(lambda: "answer" in host.actions or "recall" in host.actions)
        assert host.state["you"]["host"]


async def test_each_phone_leaves_the_ending_in_its_own_time_and_the_lobby_keeps_it():
    async with hosted(table()) as room:
        douglas, priya, tony = await room.suspects()
        await douglas.sees(round=1)
        await douglas.play("confess", text="It was us.", **{"with": P})
        assert not (await tony.ask("case_file"))["ok"]
        assert CRIME.text not in "".join(tony.heard)
        await douglas.play("reveal", stage="crime_shown")
        ended = douglas.game["id"]
        await douglas.do("lobby")
        assert (douglas.game, douglas.state["room"]["last"]["crime"]) == ({}, CRIME.text)
        await douglas.do("start")
        await priya.socket.close()
        priya = await room.stranger()
        await priya.do("join", token=room.tokens[1], reading=ended)
        for reader in (priya, tony):
            assert "tortoise" in (await reader.do("case_file", game=ended))["html"]
            assert (reader.game["ended"]["crime"], reader.state["panel"]) == (CRIME.text, None)
        await tony.do("lobby", game=ended)
        assert tony.game["id"] == douglas.game["id"] != ended


async def test_the_lobby_shows_the_last_games_rating_and_sets_the_next():
    table(rating="adult", avoid=("divorce",), persona="pym").close()
    async with hosted() as room:
        ada, fan = await room.phone("1", "Ada"), await room.phone()
        assert [setting(fan, name)["value"] for name in ("rating", "avoid", "persona")] == ["adult", "divorce", "pym"]
        assert "30 short topics" in (await ada.ask("choose", name="avoid", value="x" * 61))["reason"]
        for name, value in (("rating", "teen"), ("avoid", "spiders"), ("pack", "casino"), ("persona", "voss")):
            await ada.do("choose", name=name, value=value)
        await ada.do("start")
        style = room.host.room.session.table.header.style
        assert (style.rating, style.avoid, style.persona, style.scenario.host) == ("teen", ("spiders",), "voss", None)
        assert "casino" in style.scenario.setting.lower() + style.scenario.title.lower()


async def test_a_choice_that_would_do_nothing_is_refused_with_the_reason():
    async with hosted() as room:
        ada, *_ = await room.suspects()
        await room.phone("interrogator")
        for name, value in (("laughs", "audience"), ("length", "long"), ("persona", "pym")):
            assert (await ada.ask("choose", name=name, value=value))["reason"] == setting(ada, name)["why_not"] != ""


async def test_a_raised_hand_does_not_take_undo_away_and_undo_shows_its_words():
    async with hosted(table("111111", interrogator="human")) as room:
        douglas, priya, _, chair = [*await room.suspects(), await room.phone("interrogator")]
        await chair.play("ask", to=D, text="Where were you?")
        await douglas.sees(round=1)
        await douglas.play("answer", text="In the piano.")
        await priya.play("raise_hand")
        await douglas.sees(entry=3)
        assert "“In the piano.”" in douglas.actions["undo"]["prompt"]
        await douglas.play("undo")
        assert douglas.state["panel"]["taken_back"] == {"action": "answer", "text": "In the piano."}
