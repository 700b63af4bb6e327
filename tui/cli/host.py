"""Hosts a game for phones, with no screen."""

import asyncio
import signal
from contextlib import suppress
from typing import Any

from companion.config.settings import Settings, load_settings
from companion.games import GAMES
from companion.llm.manager import ModelManager
from companion.packs.dealing import chosen_pack
from companion.phones.address import ListenOptions
from companion.phones.server import PhoneServer
from companion.saves.saved_game import SavedGame
from companion.speech.speaker import Speaker
from tui.cli.pipes import emit, tell

_RETRY_SECONDS = 3


def serve(listen_on: ListenOptions, flags: dict[str, Any]) -> None:
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        chosen_pack(settings := load_settings(**flags))  # a mistake in it must not wait for the first game
        asyncio.run(_serve(listen_on, settings))


async def _serve(listen_on: ListenOptions, settings: Settings) -> None:
    def open_game(table: SavedGame[Any, Any] | None) -> None:
        if table:
            session = GAMES[table.key].session(table, models, speaker)
            session.changes.subscribe(lambda notice: tell(notice) if notice else None)
            host.room.attend(session, fresh=True)
            session.open()

    task = asyncio.current_task()
    assert task
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # on Windows, where Ctrl+C still works
            asyncio.get_running_loop().add_signal_handler(number, task.cancel)
    models, speaker = ModelManager(settings, on_notice=tell), Speaker(settings, tell)
    host = PhoneServer(listen_on, models, open_game, tell, keyboard=False)
    starting = asyncio.create_task(models.start(download=False))
    try:
        room_file, url = host.room.file, host.invitation.urls[0]
        open_game(host.interrupted_game())
        emit(
            {
                "url": url,
                "code": room_file.code,
                "link": host.invitation.link,
                "host_url": f"{url}#host={room_file.host_token}",
            }
        )
        if models.advice:
            tell(models.advice)
        await _retry_stuck_moves(host)
    finally:
        starting.cancel()
        await host.close()
        if host.room.session:
            host.room.session.close()
        await asyncio.gather(starting, return_exceptions=True)
        await speaker.close()
        await models.close()


async def _retry_stuck_moves(host: PhoneServer) -> None:
    """Nobody is here to press Enter when the AI's move could not be saved."""
    told = None
    while True:
        await asyncio.sleep(_RETRY_SECONDS)
        if (session := host.room.session) and session.turns.stuck:
            if session.turns.stuck != told:
                tell(told := session.turns.stuck)
            session.turns.retry()
