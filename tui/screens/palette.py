"""Every move, in the command palette, with why it cannot be made now."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from textual.command import DiscoveryHit, Hit, Hits, Provider
from textual.content import Content


class Command(NamedTuple):
    action: str
    name: str
    help: str
    why_not: str = ""  # said when it is not open
    key: str = ""  # of the session's action, if it is one

    @property
    def typed(self) -> str:
        """What follows the slash."""
        return (self.key or self.action).removeprefix("app.").removeprefix("switch_").replace("_", "")


ANYWHERE = (
    Command("app.help", "How to play", "the rules and the keys (F1)"),
    Command("app.host", "Play with phones", "open this table to the Wi-Fi, or free a seat"),
    Command("app.switch_voices", "Switch the voices", "have the AI seats speak aloud, or stop"),
    Command("app.switch_theme", "Switch the lights", "light or dark theme"),
    Command("app.settings", "Settings", "the model, its connection, tokens and cost"),
    Command("app.forget_taste", "Reset the judge's taste", "forget what your overrules taught it"),
    Command("app.quit", "Quit", "every move is already saved (Ctrl+Q)"),
)


class Commands(Provider):
    """A screen adds its own with a `commands` method."""

    async def discover(self) -> Hits:
        for command, is_open in sorted(self._commands(), key=lambda each: not each[1]):
            yield DiscoveryHit(_title(command, is_open), partial(self._run, command, is_open), command.name)

    async def search(self, query: str) -> Hits:
        matcher = self.matcher(query)
        for command, is_open in self._commands():
            if score := matcher.match(command.name):
                yield Hit(score, _title(command, is_open), partial(self._run, command, is_open), command.name)

    def _commands(self) -> Iterator[tuple[Command, bool]]:
        yield from getattr(self.screen, "commands", tuple)()
        yield from ((command, True) for command in ANYWHERE)

    async def _run(self, command: Command, is_open: bool) -> None:
        await self.screen.run_action(command.action if is_open else f"explain({command.why_not!r})")


def _title(command: Command, is_open: bool) -> Content:
    if is_open:
        return Content.assemble(f"{command.name:25}", (command.help, "not bold $faint"))
    return Content.styled(f"{command.name:25}not now", "not bold $faint")
