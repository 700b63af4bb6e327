"""The real page in a real browser, against the real command."""

import asyncio
import itertools

import pytest
from playwright.async_api import expect

from companion.games import read_save
from companion.threes.saved import SavedThrees
from engine.threes.moves import Answer
from tests.support.games import CAST, CRIME, D, T, ask, quiet_round, start, table
from tests.support.hosts import TIMEOUT, headless, hosted, leave_for_the_next_host

pytestmark = pytest.mark.asyncio(loop_scope="module")


def the_save(home):
    (path,) = (home / "saves").glob("*.jsonl")
    return read_save(path).game


def events(home, kind):
    return [event for entry in the_save(home).entries for event in entry.events if event.event == kind]


async def seated(handset, room, names=CAST):
    phones = []
    for name in names:
        phones.append(await handset(room.link))
        await phones[-1].tap(f"Take {name}'s seat")
    return phones


async def play_to_the_end(*phones):
    turns = itertools.count()
    async with asyncio.timeout(4 * TIMEOUT):
        while not await phones[0].page.get_by_text("MASS ARREST").count():
            for phone in phones:
                if await phone.page.locator("#panel.due").count():
                    await phone.take_turn(next(turns))
            await asyncio.sleep(0.05)


async def test_three_phones_and_a_spectator_play_from_the_door_to_another_game(home, handset):
    async with hosted() as room:
        first = await handset(room.url)
        await first.page.get_by_label("Room code").fill("AAAAA")
        await first.tap("Join")
        await first.sees("not the room code")
        await first.look("door")
        await first.page.get_by_label("Room code").fill(room.code.lower())
        await first.tap("Join")
        await first.sit("Ada")
        second, third, fan = [await handset(room.link, size) for size in ((320, 568), (412, 800), (390, 664))]
        await second.look("lobby")
        await second.sit("Bo")
        await third.sit("Cy")
        await first.tap("6")
        await first.look("lobby-seated")
        await first.tap("Start the interrogation")
        await fan.sees("ROUND 1")
        await play_to_the_end(first, second, third)
        state = the_save(home).state
        assert (state.suspects, state.ended.ending, state.round >= 6) == (("Ada", "Bo", "Cy"), "mass_arrest", True)
        for phone in (first, second, third):
            await phone.sees("Any last words?")
        await second.look("last-words")
        await asyncio.gather(first.say("Feed my ferns."), second.say(""), third.say("*waves* I regret nothing."))
        for phone in (first, second, third, fan):
            await phone.sees("Guess the Crime", "#turn")
        await fan.look("guess")
        await asyncio.gather(first.say(state.crime.lower()), second.say("We sold a glacier."), third.say(""))
        await first.sees("The audience is still guessing")
        assert "glacier" not in await fan.page.inner_text("body")
        await fan.say("They ate the evidence.")
        await fan.sees("Bo: We sold a glacier.")
        await second.look("guesses")
        await asyncio.gather(first.tap("Reveal the Crime"), fan.sees("Ada got it"))
        await second.tap("Overrule a guess", "Bo: We sold", "Close enough")
        await second.send.tap()
        await fan.sees("Bo was close")
        await second.look("reveal")
        await first.tap("Play again")
        await first.sees("The last game".upper())
        await first.look("lobby-again")
        await first.tap("Start the interrogation")
        await first.sees("Last time:")
        await second.page.reload()
        async with second.page.expect_download() as saving:
            await second.tap("Save the case file")
        assert "Feed my ferns." in (await (await saving.value).path()).read_text()
        await second.sees(state.crime)
        await second.tap("A new game has begun")
        await second.sees("Round 1 of about 6")


async def test_one_phone_plays_with_two_ai_suspects_and_confesses(home, handset):
    async with hosted() as room:
        phone = await handset(f"{room.url}#{room.code}")
        await phone.sit("Ada")
        await phone.tap("Start, with 2 AI Suspects")
        await phone.sees("Answer in")
        await phone.take_turn(0)
        await phone.sees("ROUND 2")
        await phone.sees("Answer in", "#turn")
        await phone.look("with-ai")
        await phone.tap("More", "Confess", the_save(home).state.ai_suspects[0])
        await phone.say("It was us, and the parrot.")
        await phone.sees("CONFESSION")
        assert {each.source for each in events(home, "answered")} == {"human", "deck"}


async def test_every_suspect_move_with_a_human_interrogator_on_a_phone(home, handset):
    async with hosted(table("222233", interrogator="human", real_dice=True)) as room:
        douglas, priya, tony, chair = await seated(handset, room, (*CAST, "the Interrogator"))
        await chair.tap("The Crime")
        await chair.sees(CRIME.text)
        await chair.look("crime")
        await chair.tap("Close")
        await chair.say("You are all liars.")
        await chair.sees("Overrule the referee")
        await chair.box.fill("Why are you wet?")
        await chair.sees("✓ To Douglas: a question")
        await chair.look("ask")
        await chair.send.tap()

        await priya.tap("More")
        await priya.look("more")
        await priya.tap("Cover my dice")
        await expect(tony.page.get_by_label("Covered toward")).to_have_count(2)
        await expect(priya.page.get_by_label("Covered toward")).to_have_count(0)
        await tony.tap("Raise hand")
        await douglas.box.focus()
        await douglas.page.keyboard.insert_text("Priya had the key.")  # as dictation does, with no keys
        await douglas.sees("1 sentence, 1 to go · implicates Priya: Means")
        await douglas.page.get_by_text("Correct the implication").tap()
        await douglas.tap("Priya", "Motive")
        await douglas.sees("implicates Priya: Motive")
        await douglas.say("Priya had the key and she wanted the boat")
        await douglas.sees("Dictated it?")
        await douglas.look("refused")
        await douglas.tap("2")
        await priya.sees("Douglas betrayed your bond")
        await priya.look("shift")
        await priya.tap("Up to 3")

        await tony.tap("Recollect", "Tony's die toward Priya", "Douglas's die toward Tony")
        for row, face in ((1, "6"), (2, "1")):
            await tony.page.locator("#picks .row").nth(row).get_by_text(face).tap()
        await tony.box.fill("I remember a canoe.")
        await tony.look("recall")
        await tony.send.tap()
        await tony.tap("Swap")
        await tony.look("finish")
        await tony.say("It sank.")
        await priya.sees("Last answer")
        await priya.box.fill("I was the canoe. It was a phase.")
        await priya.sees("✓ 2 sentences")
        await priya.look("answer")
        await priya.send.tap()
        await priya.landed()
        await priya.tap("More", "Undo")
        await priya.send.tap()
        await expect(priya.box).to_have_value("I was the canoe. It was a phase.")
        await priya.send.tap()
        await chair.sees("make you laugh")
        await chair.look("verdict")
        await chair.tap("HA!")

        await douglas.sees("All six dice drop")
        await douglas.tap("More", "Strike a line", "Tony: It sank")
        await douglas.send.tap()
        await tony.sees("struck from the record")
        await tony.tap("More", "Roll over", "Priya")
        await tony.send.tap()
        await douglas.tap("Back Tony")
        await douglas.sees("Testify against Priya")
        await douglas.say("She planned it.")
        await tony.sees("She planned it.")
        await tony.say("At breakfast.")
        await chair.sees("ROLLED OVER")
    state = the_save(home).state
    assert (state.ended.jailed, state.dice[D][T], state.dice[T]["Priya"]) == (("Priya",), 5, 1)
    assert [each.way for each in events(home, "implicated")] == ["motive"]


async def test_a_lock_a_reload_a_new_tab_and_a_killed_host_keep_the_seat_and_the_draft(home, handset):
    leave_for_the_next_host(played := table("111111"))
    async with headless() as room:
        phones = await seated(handset, room)
        await phones[0].sees("ROUND 1")
        (asked,) = events(home, "asked")
        phone = phones[CAST.index(asked.to)]
        await phone.tap("Recollect", "Tony's die toward Priya")
        await phone.box.fill("I remember a canoe")
        hide = "hidden => { Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});"
        hide += "document.dispatchEvent(new Event('visibilitychange')) }"
        await phone.page.evaluate(hide, True)
        await next(each for each in phones if each is not phone).sees("away")
        await phone.page.evaluate(hide, False)
        await expect(phone.page.locator("#offline")).to_be_hidden()
        await phone.page.reload()
        await expect(phone.box).to_have_value("I remember a canoe")
        await phone.page.close()
        phone = await handset(room.link, beside=phone)
        await phone.sees(asked.to, "#me")
        await phone.tap("Douglas's die toward Priya")
    await phone.sees("Looking for the host")
    await phone.send.tap()
    await phone.look("offline")
    async with headless() as again:
        assert (again.url, again.code) == (room.url, room.code)
        await phone.sees("You rolled")
    assert [each.text for each in events(home, "recollection_begun")] == ["I remember a canoe"]
    assert read_save(played.file.path).game.state.awaiting == "finish_recall"


async def test_out_loud_with_an_audience_and_the_host_frees_a_seat(home, handset):
    async with hosted(played := table("122112", aloud=True)) as room:
        phones = await seated(handset, room)
        fan, host = await handset(room.link), await handset(f"{room.url}#host={room.host.room.file.host_token}")
        await host.tap("More", "Audience", "More", "Seats and room code")
        await host.look("host")
        await host.tap("Close")
        await phones[0].sees("ROUND 1")
        first, second, third = sorted(phones, key=lambda each: CAST[phones.index(each)] != events(home, "asked")[0].to)
        await first.look("aloud")
        await first.tap("Said it")
        await second.sees("(aloud)")
        await second.say("a walrus in the lift")
        await third.sees("a walrus in the lift")
        await third.tap("Myself", "Opportunity", "Said it")
        await fan.sees("0 laughing, and it takes 1")
        await fan.look("audience")
        await fan.tap("HA!")
        await first.sees("1 of 1 in the audience laughed.")
        await first.sees("ROUND 2")

        await host.tap("More", "Seats and room code", "Free Tony's seat", "Yes")
        await phones[2].sees("You are in the audience")
        await fan.tap("Take Tony's seat")
        await fan.sees("Tony", "#me")
    assert read_save(played.file.path).game.state.implicated != set()


async def test_what_players_write_stays_text(home, handset):
    name, line = "<img src=x onerror=alert(1)>", f"<script>alert(1)</script><b>Bold</b> &amp; {'W' * 300}"
    async with hosted() as room:
        phone, fan = await handset(room.link, (320, 520)), await handset(room.link, (320, 520))
        await phone.sit(name)
        await fan.sees(name)
        await fan.look("odd-lobby")
        await phone.tap("Start, with 2")
        await phone.sees("Answer in", "#turn")
        await phone.say("x" * 40_000)
        await phone.sees("over the limit")
        await phone.tap("More", "Say my lines out loud")
        await phone.say(line)
        await fan.sees(line)
        await phone.look("odd-game")
        assert await fan.page.locator("body img, body script, #story b").count() == 0
    assert line in [each.text for each in events(home, "answered")]


async def test_a_form_keeps_its_words_and_says_why_it_cannot_be_sent(handset):
    async with hosted(table("111111", interrogator="human")) as room:
        douglas, tony, chair = await seated(handset, room, (D, T, "the Interrogator"))
        await chair.say("Why are you wet?")
        await douglas.sees("Answer in")
        await tony.box.fill("I was at")
        await douglas.say("Tony had a knife.")
        await tony.sees("Which way")
        await expect(tony.box).to_have_value("I was at")
        await tony.tap("Up to 2", "Recollect")
        await tony.box.fill("I remember a canoe")
        await (await room.phone("2")).play("answer", text="Douglas had a gun.")
        await tony.sees("This cannot be sent now. The table is waiting for Douglas to move a die.")
        await expect(tony.send).to_be_disabled()
        await tony.look("closed-form")
        await douglas.tap("Up to 2")
        await expect(tony.page.locator("#turn")).to_contain_text("first half")
        await expect(tony.box).to_have_value("I remember a canoe")
        await tony.tap("Your turn")
        await expect(tony.box).to_have_value("I was at")


async def test_an_unsure_referee_asks_the_speaker_with_one_tap(handset):
    async with hosted(table("111111", interrogator="human")) as room:
        douglas, tony, chair = await seated(handset, room, (D, T, "the Interrogator"))
        await chair.say("Why are you wet?")
        await douglas.sees("Answer in")
        await douglas.box.fill("Tony brought the accordion.")
        await douglas.sees("may implicate Tony", "#reading")
        await douglas.send.tap()
        await douglas.sees("Does that implicate anyone?")
        await douglas.look("unsure")
        await douglas.tap("Tony: Means")
        await tony.sees("Which way")
        await douglas.landed()


async def test_a_double_tap_takes_one_seat_and_leaving_is_confirmed_and_told(handset):
    async with hosted() as room:
        ada, bo = await handset(room.link, (320, 568)), await handset(room.link)
        await ada.page.get_by_label("Your name").fill("Ada")
        spot = await ada.page.get_by_role("button", name="Sit here").first.bounding_box()
        for _ in range(2):
            await ada.page.touchscreen.tap(spot["x"] + 20, spot["y"] + 20)
            await ada.sees("Ada", "#me")
        await bo.sit("Bo")
        assert room.host.room.names == {"1": "Ada", "2": "Bo"}
        await bo.tap("Start", "How to play")
        await bo.sees("Tony had the key")
        await bo.look("rules")
        await bo.tap("Close", "More", "Leave my seat")
        assert room.host.room.names["2"] == "Bo"
        await bo.tap("Yes, leave")
        await ada.sees("Bo has left their seat")
        await ada.tap("More", "Seats", "Hand Bo's seat to the AI", "Yes")
        await bo.sees("Ada handed Bo's seat to the AI")


async def test_a_long_story_follows_says_when_it_has_new_lines_and_keeps_its_opening(handset):
    played = table("111111", interrogator="human")
    for _ in range(45):
        quiet_round(played)
    async with hosted(played) as room:
        fan, chair = await handset(room.link), await room.phone("interrogator")
        await fan.in_sight("ROUND 45")
        await fan.page.locator("#story").dispatch_event("touchmove")
        await chair.play("ask", to=D, text="Why the long face?")
        await fan.in_sight("Why the long face?")
        await fan.page.locator("#story").evaluate(
            "story => new Promise(done => story.addEventListener('scroll', done) || story.scrollTo(0, 0))"
        )
        await (await room.phone("1")).play("answer", text="I am a horse.")
        await fan.sees("New lines")
        await fan.in_sight(CRIME.scene)
        await fan.tap("New lines")
        await fan.in_sight("I am a horse.")


async def test_the_smallest_phone_shows_the_question_and_tells_similar_names_apart(handset):
    names = ("Alexandria Smith", "Alexandria Jones", "Alexandrina")
    played = SavedThrees.create(table(interrogator="human").header, start(suspects=names, dice=None))
    question = "The captain crossed three decks last night without waking up, so what did you move him on?"
    ask(played, names[0], question)
    for name, text in zip(
        names, ("A dessert trolley, and he just fitted.", "I held the doors and shushed."), strict=False
    ):
        played.play(Answer(by=name, text=text, overrule=True))
    async with hosted(played) as room:
        phone = await handset(room.link, (320, 568))
        await phone.tap("Take Alexandrina's seat")
        await phone.box.fill("I steered")
        await phone.look("smallest")
        cards = await phone.page.locator(".name").all_inner_texts()
        assert (len(set(cards)), all("✦" in each for each in cards)) == (3, True)
        assert await phone.page.evaluate(
            "[...document.querySelectorAll('.name b, .held small')].every(each => each.scrollWidth <= each.clientWidth)"
        )
        for name, height in (("smallest", 568), ("keyboard", 300)):
            await phone.page.set_viewport_size({"width": 320, "height": height})
            for text in (question, "I held the doors", "A dessert trolley"):
                await phone.in_sight(text)
            await expect(phone.send).to_be_in_viewport(ratio=0.9)
            await phone.look(name)
