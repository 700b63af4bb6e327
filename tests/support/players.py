"""People at the keyboard of the real app."""

from contextlib import asynccontextmanager

from textual import events

from companion.config.settings import Settings
from tui.app import ThreesApp
from tui.controller import LaunchOptions
from tui.widgets.menu import Menu

OPENERS = [
    "I was teaching the parrot to swear.",
    "I woke up in a wedding dress.",
    "I lost a fight with the chocolate fountain.",
    "I was crying in the sauna.",
    "I sold my shoes to a magician.",
    "I hid a lobster in the piano.",
    "I was late for the limbo contest.",
]
CHARGES = ["{} had a harpoon in a golf bag.", "{} owed the captain forty grand.", "{} was alone in the engine room."]
FILLERS = ["True story.", "Ask anyone.", "Bad night.", "No regrets.", "Very humid."]


class Players:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def room(self):
        return self.app.controller.game_screen

    @property
    def view(self):
        return self.room.table.view()

    @property
    def typed(self):
        return self.room.panel.composer.text

    @property
    def screen(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def _ai_is_busy(self):
        return bool(self.room and self.room.session.turns.busy)

    async def settle(self):
        """Waits for the AI Interrogator too."""
        await self.pilot.pause()
        while not self.app.is_open or any(not worker.is_finished for worker in self.app.workers) or self._ai_is_busy:
            assert self.app.is_running, self.app._exception
            await self.pilot.pause(0.02)
        await self.pilot.pause()

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self.settle()

    async def type(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def say(self, text):
        await self.type(text)
        await self.press("enter")

    async def choose(self, label):
        labels = self.app.screen.query_one(Menu).labels
        await self.press(str(next(number for number, each in enumerate(labels, 1) if label in each)))

    async def command(self, name):
        await self.press("ctrl+p")
        await self.type(name)
        await self.press("enter")

    async def take_turn(self):
        view = self.view
        if view.awaiting in ("shift", "side"):
            await self.press("1")
        elif view.awaiting == "testify":
            await self.say("It was all planned at breakfast.")
        elif view.forced_about:
            await self.say(f"I remember when {view.forced_about} and I stole a canoe.")
            await self.press("1", "1")
            if self.room.panel.menu.display:  # doubles leave nothing to swap
                await self.press("1")
            await self.say("We blamed the dog.")
        else:
            name = self.room.step.who
            opener = OPENERS[(3 * view.round + len(view.yet_to_answer)) % len(OPENERS)]
            accused = view.suspects[view.round % 3]
            if len(view.yet_to_answer) == 1 and view.round > 1:
                opener = CHARGES[view.round % 3].format(accused).replace(name, "I")
            await self.say(" ".join([opener, *FILLERS][: view.counts(name)[0]]))
        assert self.view.head > view.head, self.screen

    async def play_to_the_end(self):
        for _ in range(60):
            if not self.view.ended:
                await self.take_turn()
        assert self.view.ended

    async def reveal(self):
        await self.say("/reveal")
        await self.press("enter")

    async def run_to_the_end(self, challenges=99):
        """In Hell for Leather, leaving each throw to chance."""
        while (view := self.view).board.awaiting and view.board.challenges < challenges:
            if view.board.awaiting in ("play", "tell", "scene"):
                await self.say(OPENERS[view.head % len(OPENERS)])
            if view.board.awaiting == "play" and self.room.keyboard.offers("award") and self.view.head > view.head:
                await self.press("ctrl+l", "1")
            if self.view.head == view.head and "You are out" in self.screen:
                await self.choose("Stay")
                continue
            if self.view.head == view.head:
                wanted = {"play": "stake", "throw": "chance", "felony": "Take"}
                await self.choose(wanted.get(view.board.awaiting, ""))
            assert self.view.head > view.head, self.screen


@asynccontextmanager
async def playing(table=None, size=(80, 24), drill=None, listen_on=None, set_up=None, **settings):
    options = LaunchOptions(Settings(**(settings or {"no_model": True})), table, None, drill, listen_on, set_up)
    app = ThreesApp(lambda: options)
    app.animation_level = "none"
    async with app.run_test(size=size) as pilot:
        players = Players(pilot)
        await players.settle()
        yield players
