"""A table for phones, with no screen."""

import asyncio
import signal
from contextlib import suppress
from typing import Any

from companion.models.voice import Voice
from companion.packs.dealing import chosen_pack
from companion.settings import Settings, load_settings
from companion.sound.speaker import Speaker
from companion.table.stage import Stage
from companion.table.table import Table
from tui.pipes import emit, tell
from web.address import Venue
from web.host import Host
from web.seating import set_the_table

_RETRY_SECONDS = 3


def serve(venue: Venue, flags: dict[str, Any]) -> None:
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        chosen_pack(settings := load_settings(**flags))  # a mistake in it must not wait for the first game
        asyncio.run(_serve(venue, settings))


async def _serve(venue: Venue, settings: Settings) -> None:
    def sit_at(table: Table | None) -> None:
        if table:
            stage = Stage(table, voice, speaker)
            stage.on_notice = tell
            host.party.attend(stage, fresh=True)
            stage.open()

    task = asyncio.current_task()
    assert task
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # on Windows, where Ctrl+C still works
            asyncio.get_running_loop().add_signal_handler(number, task.cancel)
    voice, speaker = Voice(settings, on_notice=tell), Speaker(settings, tell)
    host = Host(venue, lambda: sit_at(set_the_table(host.party, settings)), tell, keyboard=False)
    waking = asyncio.create_task(voice.start(download=False))
    try:
        register, url = host.party.register, host.urls[0]
        sit_at(host.interrupted_game())
        emit({"url": url, "code": register.code, "link": host.link, "host_url": f"{url}#host={register.host_token}"})
        if voice.advice:
            tell(voice.advice)
        await _mind(host)
    finally:
        waking.cancel()
        await host.close()
        if host.party.stage:
            host.party.stage.close()
        await asyncio.gather(waking, return_exceptions=True)
        await speaker.close()
        await voice.close()


async def _mind(host: Host) -> None:
    """Nobody is here to press Enter when the AI's move could not be saved."""
    told = None
    while True:
        await asyncio.sleep(_RETRY_SECONDS)
        if (stage := host.party.stage) and stage.stuck:
            if stage.stuck != told:
                tell(told := stage.stuck)
            stage.retry()
