"""Every move, in the command palette, with when it can be made."""

from functools import partial
from typing import NamedTuple

from textual.command import DiscoveryHit, Hit, Hits, Provider
from textual.content import Content


class Command(NamedTuple):
    action: str
    name: str
    help: str
    when: str = ""  # said when it is not open


COMMANDS = (
    Command(
        "recall",
        "Tell a recollection",
        "A story that rerolls two dice (Ctrl+R)",
        "A recollection replaces your answer: one each a game, one a round, and not when you owe an implication.",
    ),
    Command(
        "roll_over",
        "Roll over on a Suspect",
        "Rat someone out; the third Suspect picks a side",
        "You can roll over after the first question, while no die, story or verdict is pending.",
    ),
    Command(
        "confess",
        "Confess",
        "End the game, and take one other Suspect with you",
        "You can confess after the first question, while no die, story or verdict is pending.",
    ),
    Command(
        "another_question",
        "Another question",
        "Throw this one out (Ctrl+N)",
        "A question can be thrown out only before its first answer.",
    ),
    Command(
        "overrule",
        "Overrule",
        "The table outranks the referee and the verdict (Ctrl+O)",
        "You can overrule a refused line, or a verdict until the next answer.",
    ),
    Command("undo", "Undo", "Take back the last move; rolls stand (Ctrl+Z)"),
    Command("strike", "Strike a line", "Take it off the record, no reason needed (Ctrl+S)", "Nothing has been said."),
    Command(
        "secrets",
        "Cover, uncover or peek at dice",
        "A human Interrogator reads the Crime here too (F4)",
        "The game is over, and every die is showing.",
    ),
    Command(
        "correct",
        "Correct the implication",
        "Step through whom this answer implicates, and how (F2)",
        "You can correct the implication while you type an answer.",
    ),
    Command("raise_hand", "Raise a hand", "Claim the next answer", "Hands go up while a round's answers are open."),
    Command("case", "Read the case so far", "The file, and every implication in full (F3)"),
    Command(
        "cite",
        "Cite the file",
        "State one fact about a Suspect, once each",
        "A human Interrogator can cite the file on their turn.",
    ),
    Command(
        "force",
        "Force a recollection",
        "Ask how well one Suspect knows another",
        "A human Interrogator can force a recollection on their turn.",
    ),
    Command(
        "arrest",
        "Arrest all three",
        "Close the case now",
        "An arrest comes between rounds, once all three Suspects have been implicated.",
    ),
    Command("reveal", "Reveal the Crime", "What you actually did", "The Crime stays secret until the game ends."),
    Command("leave", "Leave the room", "Back to the title; the game is saved"),
)


class Moves(Provider):
    async def discover(self) -> Hits:
        for command in sorted(COMMANDS, key=lambda command: not self._open(command)):
            yield DiscoveryHit(self._title(command), partial(self._run, command), command.name, command.help)

    async def search(self, query: str) -> Hits:
        matcher = self.matcher(query)
        for command in COMMANDS:
            if score := matcher.match(command.name):
                yield Hit(score, self._title(command), partial(self._run, command), command.name, command.help)

    def _open(self, command: Command) -> bool:
        return bool(self.screen.check_action(command.action, ()))

    def _title(self, command: Command) -> Content:
        return Content(command.name) if self._open(command) else Content.styled(f"{command.name} (not now)", "$faint")

    async def _run(self, command: Command) -> None:
        await self.screen.run_action(command.action if self._open(command) else f"explain({command.when!r})")
