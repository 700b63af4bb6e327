"""Plays the real app, and writes the manual's screenshots. It needs the standard model and rsvg-convert."""

import asyncio
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from textual.pilot import Pilot

from companion.config.catalogue import STANDARD
from companion.config.settings import Settings
from companion.games import read_save
from companion.leather.frame_draft import FrameDraft
from companion.leather.house_rules import load_house_rules
from companion.leather.saved import RunHeader, SavedRun
from companion.saves.library import Replay
from companion.threes.header import Header
from companion.threes.saved import SavedThrees
from engine.leather import moves as chase
from engine.threes.moves import Start
from prompts.leather import ready_frames
from prompts.load import crimes
from tui.app import ThreesApp
from tui.controller import LaunchOptions
from tui.leather.run import RunScreen
from tui.library.replay import ReplayScreen
from tui.threes.room import RoomScreen

DICE = {"Douglas": {"Priya": 2, "Tony": 2}, "Priya": {"Douglas": 4, "Tony": 2}, "Tony": {"Douglas": 2, "Priya": 5}}
ANSWERS = [
    "It's not mine. I'm only holding it for a friend.",
    "I was crying in the sauna. Nobody can tell in there.",
    "I was teaching the parrot to swear. He's gifted.",
    "It was a private lesson, and he paid up front.",
]
SIZE = (100, 32)


def shoot(app: ThreesApp, name: str) -> None:
    svg = app.export_screenshot().replace("Fira Code", "DejaVu Sans Mono")
    svg = svg.replace("<svg ", '<svg xml:space="preserve" ', 1)
    subprocess.run(["rsvg-convert", "-o", Path(__file__).with_name(f"{name}.png")], input=svg.encode(), check=True)


async def write(pilot: Pilot[Any], text: str, *keys: str) -> None:
    """Once the AI has had its turn."""
    await pilot.pause(1)
    while not isinstance(room := pilot.app.screen, RoomScreen | RunScreen) or room.session.turns.busy:
        await pilot.pause(0.2)
    room.panel.composer.put(text)
    for key in keys:
        await pilot.press(key)
        await pilot.pause(1)
    await pilot.pause(1)


async def interrogation() -> None:
    crime = crimes()[4]
    start = Start(suspects=tuple(DICE), seed=1, dice=DICE, crime=crime.text, scene=crime.scene)
    table = SavedThrees.create(Header(created=""), start)
    app = ThreesApp(lambda: LaunchOptions(Settings(embedded="standard"), table))
    async with app.run_test(size=SIZE) as pilot:
        for text in ANSWERS:
            await write(pilot, text, "enter")
        await write(pilot, "Priya had a harpoon in her golf bag")
        shoot(app, "room")
        await app.push_screen(ReplayScreen(Replay(read_save(table.file.path))))
        await pilot.press(*["right"] * 4)
        shoot(app, "replay")


async def run() -> None:
    sketch = FrameDraft.of_ready_frame(ready_frames()["care-home"])
    start = chase.Start(
        frame=sketch.frame(), characters=sketch.team(tuple(DICE)), seed=1, house_rules=load_house_rules()
    )
    app = ThreesApp(lambda: LaunchOptions(Settings(no_model=True), SavedRun.create(RunHeader(created=""), start)))
    async with app.run_test(size=SIZE) as pilot:
        await write(pilot, "I oil the tea trolley with cod liver oil.", "enter", "ctrl+l", "1", "tab", "tab")
        await write(pilot, dare := "I lie on it under a doily, and point it at the door.")
        shoot(app, "chase")
        await write(pilot, dare, "enter", "2", "1")
        shoot(app, "throw")


if __name__ == "__main__":
    model = STANDARD.path
    with tempfile.TemporaryDirectory() as os.environ["THREES_HOME"]:  # leaves the user's saves alone
        STANDARD.path.parent.mkdir()
        STANDARD.path.symlink_to(model)
        asyncio.run(interrogation())
        asyncio.run(run())
