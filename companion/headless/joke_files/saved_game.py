"""The Suspects' answers in a save, each with what was said before it. The Crime stays secret."""

from collections.abc import Iterable

from companion.games import GAMES, KINDS
from companion.headless.joke_files.item import Item, Material
from companion.saves.format import MAX_BYTES, SaveError, parse_save
from companion.threes.saved import SavedThrees
from companion.threes.story.judged_lines import lines_of
from companion.threes.story.rounds import exchanges
from engine.terms import Role
from engine.threes.view import view


def read(lines: Iterable[str], name: str) -> Material:
    data = bytearray()
    for line in lines:
        data += line.encode()
        if len(data) > MAX_BYTES:
            break
    save = parse_save(bytes(data), name, KINDS)
    if save.kind is not SavedThrees:
        raise SaveError(f"{name} is a game of {GAMES[save.kind.key].title}, and this needs one of Threes.")
    seen = view(save.game, Role.TABLE)
    answers = lines_of(exchanges(seen.story), seen.suspects)
    found = (Item(line, f"round {number}", credits={"by": by, "round": number}) for number, by, line in answers)
    return Material("from a saved game", found)
