import errno
import os
import re
import shutil
from contextlib import suppress
from pathlib import Path

import pytest

from companion.config.settings import load_settings
from companion.config.style import Style
from companion.games import read_save, resume
from companion.session.actions import Unsure
from companion.threes.saved import SavedThrees
from engine.refusal import Refusal
from engine.threes import moves as m
from engine.threes.dice import dealt
from tests.support.games import (
    ALL_BONDS,
    CAST,
    CRIME,
    D,
    P,
    T,
    aloud,
    ask,
    listed_saves,
    quiet_round,
    say,
    start,
    table,
    tell,
)
from tests.support.players import playing
from tests.support.servers import completion, serving, stalling
from tests.support.sessions import session_of


def asked(faces="122112", **header):
    played = table(faces, **header)
    played.play(m.Ask(to=D, text="Where were you?", source="deck"))
    return played


async def test_from_the_title_to_the_reveal_and_another_game():
    async with playing(embedded=None) as players:
        await players.press("enter")
        for name in ("Zoë", "[b]Bo", "Mary Jane"):
            await players.say(name)
        await players.press("enter")
        assert "1.9 GB or 6.2 GB" in players.screen
        await players.press("2")
        assert load_settings().embedded == "none"
        assert "written deck" in players.screen
        assert "[b]Bo" in players.screen
        await players.command("confess")
        await players.press("1", "2")
        await players.say("It was us.")
        assert players.view.ended.jailed == ("Zoë", "Mary Jane")
        crime = players.room.table.log.state.crime
        await players.say("Feed my ferns.")
        await players.press("ctrl+n", "enter")
        for guess in ("We sold a glacier.", crime):
            assert "glacier" not in players.screen
            await players.say(guess)
        await players.press("enter")
        assert "We sold a glacier." in players.screen
        await players.press("enter")
        assert all(words in players.screen for words in ("─ The Crime ─", "got it", "Closing report"))
        await players.choose("Play again")
        assert (players.view.round, players.view.suspects[2], "Last time" in players.screen) == (1, "Mary Jane", True)


async def test_a_refusal_keeps_what_was_typed_and_can_be_overruled():
    async with playing(asked("251111")) as players:
        await players.type("I swam. I ate")
        assert "✓ 2 sentences" in players.screen
        await players.press("ctrl+j")
        await players.say("I slept")
        assert "That's 3 sentences; your dice allow 2 or 5" in players.screen
        assert players.typed == "I swam. I ate\nI slept"
        await players.press("ctrl+o")
        assert (players.view.up, players.typed) == ((P, T), "")
        await players.press("ctrl+z")
        assert (players.view.up, players.typed) == ((D,), "I swam. I ate\nI slept")


async def test_an_implication_is_read_corrected_and_moves_a_die():
    async with playing(asked(ALL_BONDS)) as players:
        await players.type("tony had a knife")
        assert "implicates Tony: Means" in players.screen
        await players.press("f2")
        assert players.room.panel.menu.labels[:4] == ["Tony: Means", "Tony: Motive", "Tony: Opportunity", "Nobody"]
        await players.press("2")
        assert "implicates Tony: Motive" in players.screen
        await players.press("enter")
        assert "Douglas betrayed your bond" in players.screen
        await players.press("a", "1", "enter")  # meant for the answer box
        assert players.view.awaiting == "shift"
        await players.press("2")
        assert players.view.dice[T][D] == 6
        assert "1 → 6" in players.screen


@pytest.mark.parametrize(
    "text", ["Priya, tell him about the cat", "I was at bingo.", "I swam.", "I swam. I ate.", "Tony had the key."]
)
@pytest.mark.parametrize("later_round", [False, True])
async def test_the_live_check_shows_a_tick_only_when_enter_would_send(text, later_round):
    played = table("121212" if later_round else "122112", interrogator="human")
    for _ in range(later_round):
        quiet_round(played)
    ask(played, P)
    aloud(played, P)
    played.play(m.Answer(by=T, text="I was at bingo.", overrule=True))
    session, answer = await session_of(played), {"move": "answer", "text": text}
    ticked = "✓" in repr(session.reading(D, answer))
    with suppress(Refusal):
        session.submit(D, answer)
    assert ticked == (not session.view.yet_to_answer)


async def test_keep_and_swap_are_whole_with_long_names_at_80_by_24():
    names = ("Alexandria Smith", "Alexandria Jones", "Bartholomew")
    dice = dealt(names, (2, 2, 5, 1, 2, 1))
    ask(played := SavedThrees.create(table().header, start(suspects=names, dice=dice)), names[0])
    played.play(
        m.Recall(by=names[0], text="A canoe.", dice=((names[0], names[1]), (names[0], names[2])), rolled=(5, 3))
    )
    async with playing(played) as players:
        shown = "".join(players.screen.split())
        assert all("".join(label.split()) in shown for label in players.room.panel.menu.labels)
        assert all(name in players.screen for name in ("A…Smith", "A…Jones"))


async def test_tab_and_a_raised_hand_choose_who_is_next():
    played = asked()
    aloud(played, D)
    async with playing(played) as players:
        assert " PRIYA " in players.screen
        await players.press("tab")
        assert " TONY " in players.screen
        await players.command("raise a hand")
        await players.press("1", "tab")
        assert players.view.up == (P,)
        assert " PRIYA " in players.screen


async def test_a_recollection_with_real_dice():
    async with playing(asked(real_dice=True)) as players:
        await players.press("ctrl+r")
        await players.say("I remember a canoe.")
        await players.press("escape", "f4", "3", "f4", "3")  # asides leave the story as it was
        assert players.typed == "I remember a canoe."
        await players.press("enter", "1", "1", "5", "2")
        assert "Swap: Douglas›Priya 2, Douglas›Tony 5. Douglas and Priya bond." in players.screen
        await players.press("2")
        await players.say("It sank.")
        assert players.view.dice[D] == {P: 2, T: 5}


async def test_covered_dice_show_only_to_a_peek():
    async with playing(asked("451111")) as players:
        await players.press("f4", "1")
        await players.type("One. Two. Three. Four.")
        assert "4 sentences (dice covered)" in players.screen
        assert "✓" not in players.screen
        assert "5" not in players.screen
        await players.press("f4", "4")
        assert "4 toward Priya and 5 toward Tony" in players.screen


async def test_the_table_overrules_a_verdict_throws_out_a_question_and_strikes_a_line():
    played = asked("222222")
    say(played, D, "I was at bingo. I won.")
    aloud(played, P, T)
    async with playing(played) as players:
        await players.press("ctrl+o")
        assert players.view.counts(D) == (2,)
        await players.press("ctrl+l")
        assert players.view.counts(D) == (1,)
        first = players.view.story[-1].event.text
        await players.press("ctrl+n")
        assert players.view.round == 2
        assert players.view.story[-1].event.text != first
        await players.press("ctrl+s", "3")  # after the question and the reaction
        pages = ""
        for _ in range(3):
            pages += players.screen
            await players.press("pageup")
        assert "struck from the record" in pages
        assert "I was at bingo. I won" not in pages


async def test_rolling_over_plays_out():
    async with playing(asked()) as players:
        await players.command("roll over")
        await players.press("3", "2", "1")
        await players.say("She planned it.")
        await players.say("At breakfast.")
        assert "ROLLED OVER  Priya takes" in players.screen


async def test_a_united_table_is_told_so_and_can_stonewall():
    played = table(ALL_BONDS)
    for name in CAST:
        ask(played, name)
        tell(played, name, rolled=(1, 1))
        aloud(played, *played.view().up)
        played.play(m.Verdict(laughed=False))
    async with playing(played) as players:
        assert "Three bonds, three stories told" in players.screen
        for text in ("I don't remember.", "me too", "it's all a blur"):
            await players.say(text)
        assert "STONEWALL" in players.screen


async def test_a_fourth_human_is_refereed_laughs_and_arrests():
    async with playing() as players:
        await players.press("enter", "enter", "enter", "enter", "tab", "enter", "end", "enter", "tab", "tab")
        await players.type("You ate the map.")
        await players.press("tab", "tab", "tab", "tab", "enter", "down", "enter", "tab")
        await players.say("2 2 2 2 2 2")
        assert "ate the map" not in players.screen
        await players.press("f4", "1")
        assert "You ate the map." in players.screen
        await players.press("enter")
        await players.command("cite the file")
        await players.say("juggle.")
        assert players.view.round == 0
        await players.say(" Why?")
        assert "Douglas: you juggle." in players.screen
        for text in ("I had the key. Sorry.", "I had a knife. Oops.", "I had a crowbar. Sue me."):
            await players.say(text)
        await players.press("ctrl+l")
        assert players.view.counts(D) == (1,)
        await players.command("arrest")
        await players.press("1")
        assert players.view.ended.jailed == CAST


async def test_a_move_that_is_not_open_says_when_it_is():
    async with playing(asked()) as players:
        await players.command("reveal")
        assert "comes after the ending" in players.screen
        assert CRIME.text[:30] not in players.screen


async def test_markup_and_escape_codes_stay_text_from_players_and_models():
    with serving(lambda request: completion("Why [/INST] [b]\x1b[2Jnow?")) as url:
        async with playing(table(), base_url=url, model="[/big]") as players:
            await players.say("[sobs] [/b] \x1b[31mred")
            assert "Why [/INST] [b]␛[2Jnow?" in players.screen
            assert "[sobs] [/b] ␛[31mred" in players.screen
            await players.press("ctrl+s")
            assert "\x1b" not in players.screen


async def test_the_screen_works_while_a_model_thinks_and_escape_stops_the_wait():
    played = asked()
    with stalling() as (url, stall):
        async with playing(played, base_url=url, model="big") as players:
            await stall(players.pilot.press("ctrl+n", "h", "i"))
            assert (players.typed, players.view.awaiting) == ("hi", "ask")
            await players.press("escape")
            assert (players.typed, players.view.story[-1].event.source) == ("hi", "deck")


async def test_an_overlong_paste_is_refused_with_the_limit():
    async with playing(asked()) as players:
        await players.type("word " * 100_000)
        assert "the limit is 4,000" in players.screen


async def test_a_full_disk_is_reported_and_nothing_is_lost(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    async with playing(asked()) as players:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            await players.say("I swam.")
        assert "The disk is full" in players.screen
        await players.press("enter")
        assert players.view.story[-1].event.text == "I swam."


async def test_the_title_resumes_a_game_with_its_draft_and_explains_a_damaged_save():
    async with playing(asked()) as players:
        await players.type("half a tho")
    listed_saves()[0].path.with_name("bad.jsonl").write_text("oops\n")
    async with playing() as players:
        assert "damaged" in players.screen
        await players.press("enter")
        assert (players.view.round, players.typed) == (1, "half a tho")


@pytest.mark.parametrize("look", ["dark", "light", "no colour"])
async def test_everything_fits_at_80_by_24(look, monkeypatch):
    if look == "no colour":
        monkeypatch.setenv("NO_COLOR", "1")
    played = table("136524")
    ask(played, D, "It says here that you juggle. Why?")
    async with playing(played) as players:
        if look == "light":
            await players.command("switch the lights")
            assert load_settings().theme == players.app.theme == "threes-light"
        assert sorted(re.findall("│ (\\d) │", players.screen)) == list("123456")
        for words in ("Means Motive Opportunity", "Douglas: you juggle.", "Answer in 1 or 3 sentences", "Help"):
            assert words in players.screen
        await players.press("f1")
        assert "How to play" in players.screen
        await players.press("escape", "f3")
        assert "The case so far" in players.screen


async def test_a_persona_a_rating_and_topics_are_chosen_saved_and_offered_again():
    async with playing() as players:
        await players.press("enter", "enter", "enter", "enter", "tab", "enter", "down", "enter")
        await players.press(
            "tab", "tab", "tab", "enter", "up", "enter", "tab", "tab", "tab", "enter", "up", "enter", "tab"
        )
        await players.say("spiders; my divorce")
        assert players.room.table.header.style.model_copy(update={"scenario": None}) == Style(
            persona="pym", rating="family", avoid=("spiders", "my divorce"), audience="easy"
        )
        assert "Miss Pym" in players.screen
        await players.command("leave")
        await players.press("2")
        assert all(words in players.screen for words in ("Miss Pym", "Family", "spiders, my divorce", "Easy"))


async def test_the_first_words_do_not_wait_for_a_models_verdict():
    played = asked()
    aloud(played, D, P)
    with stalling() as (url, stall):
        async with playing(played, base_url=url, model="big", judge="blend") as players:
            await players.type("I ate a tuba.")
            await stall(players.pilot.press("enter"))
            assert players.view.awaiting == "verdict"
            assert "he tuba" in players.screen
            await players.press("escape")
            assert players.view.round == 2
            assert "API key" not in players.screen  # the question did not go to the model


async def test_the_story_is_on_view_and_the_closing_report_is_saved_once_and_loses_a_struck_line():
    played = asked()
    say(played, D, "I hid a lobster.")
    played.play(m.Confess(by=T, accomplice=P))
    async with playing(played) as players:
        await players.press("f3")
        assert "Loose ends: the lobster (Douglas)" in players.screen
        await players.press("escape")
        await players.reveal()
        assert "Closing report of Inspector Graves" in players.screen
        assert "lobster" in players.screen
        await players.press("escape", "enter", "escape")
        assert [beat.event.event for beat in players.view.story].count("reported") == 1
        await players.press("ctrl+s", "1", "enter")
        assert "Closing report" in players.screen
        assert "lobster" not in players.screen


async def test_a_version_1_save_gets_a_report_and_keeps_it(home):
    path = shutil.copy(Path(__file__).parents[1] / "fixtures" / "save-v1.jsonl", home / "old.jsonl")
    async with playing(resume(path)) as players:
        await players.press("enter")
        assert "Two of them gave up the third" in players.screen
    assert "Two of them gave up the third" in read_save(path).game.entries[-1].events[0].text


@pytest.mark.parametrize(("choice", "awaiting"), [("Nobody", "answer"), ("Tony: Means", "shift")])
async def test_an_unsure_referee_moves_no_die_until_the_speaker_has_chosen(choice, awaiting):
    async with playing(asked("111111")) as players:
        head = players.view.head
        await players.type("Tony brought the accordion.")
        assert "may implicate Tony" in players.screen
        assert "✓" not in players.screen
        await players.press("enter")
        assert players.view.head == head
        await players.choose(choice)
        assert (players.view.head > head, players.view.awaiting, players.typed) == (True, awaiting, "")
        assert players.view.story[1].event.effort.slips == ()


async def test_an_owed_implication_that_names_a_friend_is_asked_about_and_not_refused():
    played = table("111111")
    quiet_round(played)
    ask(played, D)
    aloud(played, D, P)
    session = await session_of(played)
    with pytest.raises(Unsure) as unsure:
        session.submit(T, {"move": "answer", "text": "Priya is from Leeds."})
    assert {each.label.split(":")[0] for each in unsure.value.options} == {P}
    with pytest.raises(Refusal, match="2 sentences"):
        session.submit(T, {"move": "answer", "text": "Priya is from Leeds. She is."})
    session.submit(T, {"move": "answer", "text": "Priya is from Leeds.", **unsure.value.options[0].adds})
    assert played.view().awaiting == "shift"
