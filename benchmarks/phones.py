"""How long a move takes to reach 3 players and 50 spectators, through the real `threes host --headless`.

python -m benchmarks.phones [--moves N] [--model]
"""

import argparse
import asyncio
import itertools
import json
import os
import re
import socket
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from benchmarks.laughs import CASES
from companion.files import home

SPECTATORS, STALLED = 50, 5
_ENTRY = re.compile(r'"entry":(\d+),"pages"')
_IDS = itertools.count()


class Phone:
    """A spectator only notes when each entry arrives, since all the phones share one process."""

    def __init__(self, line: ClientConnection, plays: bool) -> None:
        self.line, self.entry, self.arrivals = line, -1, list[tuple[int, float]]()
        self.state: dict[str, Any] = {}
        self._replies: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
        self._reading = asyncio.create_task(self._read(plays))

    async def _read(self, plays: bool) -> None:
        with suppress(ConnectionClosed):
            async for frame in self.line:
                text = str(frame)
                if found := _ENTRY.search(text):
                    self.entry = int(found[1])
                    self.arrivals.append((self.entry, time.perf_counter()))
                if text.startswith('{"re"'):
                    self._replies.put_nowait(json.loads(text))
                elif plays:
                    self.state |= json.loads(text)

    async def ask(self, do: str, **fields: object) -> bool:
        await self.line.send(json.dumps({"do": do, "id": next(_IDS), **fields}))
        return bool((await self._replies.get())["ok"])

    @property
    def due(self) -> dict[str, Any] | None:
        return next((action for action in (self.state.get("panel") or {}).get("actions", ()) if action["due"]), None)


@asynccontextmanager
async def host(model: bool) -> AsyncIterator[dict[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        if model:
            Path(folder, "models").symlink_to(home.models_folder())
        flags = ["--headless", "--bind", "127.0.0.1", "--port", "0", *["--no-model"] * (not model)]
        child = await asyncio.create_subprocess_exec(
            sys.executable,
            "-m",
            "tui",
            "host",
            *flags,
            stdout=asyncio.subprocess.PIPE,
            env=os.environ | {"THREES_HOME": folder},
        )
        assert child.stdout
        try:
            yield json.loads(await child.stdout.readline())
        finally:
            child.terminate()
            await child.wait()


def move_for(action: dict[str, Any], text: str) -> dict[str, Any]:
    move = {"text": text, "overrule": True, "move": action["key"]}
    options: list[Any] = next((each["options"] for each in action["fields"] if each["kind"] == "pick"), [{"adds": {}}])
    if action["key"] == "recall":
        return move | {"dice": [option["adds"]["dice"][0] for option in options[:2]]}
    return move | dict(options[0]["adds"])


async def waits(moves: int, spectators: int, stalled: int, model: bool) -> list[float]:
    """From just before a player sends a move until the last phone has it. Nobody is implicated, so the game runs on."""
    lines = itertools.cycle(json.loads(line)["text"] for line in (CASES / "sentences.jsonl").read_bytes().splitlines())
    async with host(model) as room, AsyncExitStack() as exits:

        async def join(plays: bool = False) -> Phone:
            address = f"ws{room['url'].removeprefix('http')}table"
            line = connect(address, proxy=None, ping_interval=None, close_timeout=0.1)
            phone = Phone(await exits.enter_async_context(line), plays)
            assert await phone.ask("join", code=room["code"])
            return phone

        async def stall() -> None:
            transport = (await join()).line.transport
            transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
            transport.pause_reading()

        players = [await join(plays=True) for _ in range(3)]
        for place, (player, name) in enumerate(zip(players, ("Ada", "Bo", "Cy"), strict=True), 1):
            await player.ask("sit", place=str(place), name=name)
        phones = players + [await join() for _ in range(spectators)]
        await players[0].ask("start")
        taken: list[float] = []
        stalled_at = -60.0
        while len(taken) < moves:
            if time.perf_counter() - stalled_at > 20:  # before the host drops the last ones
                stalled_at = time.perf_counter()
                await asyncio.gather(*(stall() for _ in range(stalled)))
            await asyncio.sleep(0.1)
            if not (mover := next((each for each in players if each.due), None)) or not (action := mover.due):
                continue
            after, began = mover.entry, time.perf_counter()
            if await mover.ask("play", move=move_for(action, next(lines)) | {"after": after, "implicates": None}):
                while any(phone.entry <= after for phone in phones):
                    await asyncio.sleep(0.002)
                taken.append(max(next(at for entry, at in each.arrivals if entry > after) for each in phones) - began)
        return taken


async def main(moves: int, model: bool) -> None:
    for spectators, stalled in ((SPECTATORS, 0),) if model else ((0, 0), (SPECTATORS, 0), (SPECTATORS, STALLED)):
        taken = [1000 * each for each in await waits(moves, spectators, stalled, model)]
        print(
            f"3 players, {spectators} spectators, {stalled} stalled: median {median(taken):.0f} ms, "
            f"95th {quantiles(taken, n=20)[-1]:.0f} ms, worst {max(taken):.0f} ms"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--moves", type=int, default=150)
    parser.add_argument("--model", action="store_true", help="with the installed embedded model asking")
    given = parser.parse_args()
    asyncio.run(main(given.moves, given.model))
