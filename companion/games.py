"""The table of games. Outside a game's own folder, nothing asks which one is being played."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from companion.config.settings import Settings
from companion.export.dossier import Dossier
from companion.leather import dossier as run_dossier
from companion.leather import lobby as run_lobby
from companion.leather.saved import SavedRun
from companion.leather.session import RunSession
from companion.saves import format, saved_game
from companion.saves.format import Save
from companion.saves.saved_game import SavedGame
from companion.session.lobby import Chosen, Lobby, Seated
from companion.session.session import Session
from companion.threes import dossier, setup
from companion.threes.saved import SavedThrees
from companion.threes.session import ThreesSession


class GameEntry(NamedTuple):
    title: str
    saved: type[SavedGame[Any, Any]]
    session: Callable[..., Session]  # of a saved game, the models and the speaker
    dossier: Callable[[Any, Any], Dossier]  # of a header and a log
    lobby: Callable[[Chosen, Seated, Settings], Lobby]
    start: Callable[[Chosen, Seated, Settings], SavedGame[Any, Any]]


GAMES = {
    game.saved.key: game
    for game in (
        GameEntry("Threes", SavedThrees, ThreesSession, dossier.dossier, setup.lobby, setup.start),
        GameEntry("Hell for Leather", SavedRun, RunSession, run_dossier.dossier, run_lobby.lobby, run_lobby.start),
    )
}
KINDS = [game.saved for game in GAMES.values()]


def read_save(path: Path) -> Save[Any, Any]:
    return format.read_save(path, KINDS)


def resume(path: Path) -> SavedGame[Any, Any]:
    return saved_game.resume(path, KINDS)


@format.uncollected()
def case_file(path: Path) -> Dossier:
    save = read_save(path)
    return GAMES[save.kind.key].dossier(save.header, save.game)
