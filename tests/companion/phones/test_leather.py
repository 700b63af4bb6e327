"""Hell for Leather on the real page, in a real browser."""

import pytest

from companion.games import read_save
from engine.leather import events as e
from tests.support.hosts import hosted, until
from tests.support.players import OPENERS

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def flick(phone):
    box = await phone.page.locator("#flick").bounding_box()
    x, y = box["x"] + 0.72 * box["width"], box["y"] + box["height"]
    await phone.page.mouse.move(x, y - 5)
    await phone.page.mouse.down()
    await phone.page.mouse.move(x, y - 0.6 * box["height"], steps=4)
    await phone.page.mouse.up()


async def test_two_phones_set_a_run_up_award_pips_flick_and_play_it_to_the_end(home, handset):
    (home / "house-rules.toml").write_text("[progress]\nvictory_points = 1\n[trauma]\nout_at = 1")
    async with hosted() as room:
        ada, bo = [await handset(f"{room.url}#{room.code}", size) for size in ((390, 664), (320, 568))]
        await ada.sit("Ada")
        await bo.sit("Bo")
        await ada.tap("Hell for Leather")
        await bo.page.get_by_text("Change Bo's character").tap()
        await bo.page.locator("[name='2.flaw']").fill("afraid of <b>geese</b>")
        await bo.look("run-lobby")
        await bo.tap("Run for it, with 1 AI teammate")
        await ada.sees("What do you do?")
        session, phones = room.host.room.session, {"Ada": ada, "Bo": bo}
        assert session.view.board.team["Bo"].sheet.flaw == "afraid of <b>geese</b>"

        await ada.say("I oil the tea trolley.")
        await bo.box.fill("I was about to say")
        await bo.sees("A Pip for Ada")
        await bo.look("run-award")
        await bo.tap("A Pip for Ada")
        await ada.sees("Pip for Ada, from Bo")
        assert await bo.box.input_value() == "I was about to say"
        await ada.tap("A Challenge: stake 1 Pip")
        await ada.say("I ride it down the stairs.")
        await ada.sees("Flick up")
        await ada.look("run-flick")
        await flick(ada)
        await bo.sees("Ada: ", "#board")
        await bo.look("run-thrown")
        (thrown,) = (beat.event for beat in session.view.story if isinstance(beat.event, e.Thrown))
        assert thrown.landing.spot.x > 0

        while await until(lambda: session.up or session.over) and not session.over:
            name, head = session.up[0], session.view.head
            phone, board = phones[name], session.view.board
            await phone.page.wait_for_selector("#panel.due")
            await phone.sees(next(each.prompt for each in session.actions(name) if each.due), "#turn")
            if board.awaiting == "play" and name in board.out:
                await phone.tap("A Pip for")
            elif board.awaiting == "play" and name in board.deserving:
                await phones["Bo" if name == "Ada" else "Ada"].tap(f"A Pip for {name}")
            elif board.awaiting == "play":
                await phone.tap(*["A Challenge"] * bool(board.team[name].pips))
                await phone.say(OPENERS[head % len(OPENERS)])
            else:
                await phone.tap(*{"throw": ["Leave it to chance"], "felony": ["Take the"]}.get(board.awaiting, []))
                await phone.send.tap()
            await until(lambda head=head: session.view.head > head)
            await phone.page.wait_for_selector("#send:text('Sending')", state="detached")
        await ada.sees(f"The run is {session.view.board.ending}")
        await ada.look("run-over")
        assert read_save(session.table.file.path).game.state.board == session.view.board
        await ada.tap("Play again")
        await bo.tap("Play again")
        await bo.sees("Change the Frame")
