"""Short ways to set a game up."""

import pytest

from companion.config.style import Style
from companion.games import KINDS
from companion.saves.library import describe
from companion.saves.recent import dated_saves
from companion.threes.header import Header
from companion.threes.saved import SavedThrees
from companion.threes.suspects.context import SuspectContext
from companion.threes.suspects.suspect import SuspectTurn
from engine.refusal import Refusal
from engine.threes import moves as m
from engine.threes.dice import all_dice
from engine.threes.game import Game
from engine.threes.rules import allows
from engine.threes.view import view
from prompts.load import crimes

CAST = D, P, T = ("Douglas", "Priya", "Tony")
CRIME = crimes()[4]
NO_BONDS = "122112"
ALL_BONDS = "111111"


def start(faces=NO_BONDS, **more):
    """Faces in the order D›P, D›T, P›D, P›T, T›D, T›P."""
    dice = {name: {} for name in CAST}
    for die, face in zip(all_dice(CAST), faces, strict=True):
        dice[die.holder][die.toward] = int(face)
    return m.Start(**{"suspects": CAST, "seed": 7, "dice": dice, "crime": CRIME.text, "scene": CRIME.scene, **more})


def game(faces=NO_BONDS, **more):
    return Game.start(start(faces, **more))


def table(faces=NO_BONDS, crime=CRIME.text, **header):
    ai_suspects = tuple(header.get("characters", ()))
    return SavedThrees.create(
        Header(created="2026-12-25T20:00:00+00:00", **header), start(faces, crime=crime, ai_suspects=ai_suspects)
    )


def solo(faces=NO_BONDS, **header):
    """Douglas is the person."""
    return table(faces, characters={P: "maureen", T: "brody"}, **header)


def turn(game, me, plays="maureen", models=None, salt="", **style):
    context = SuspectContext(me, plays, view(game, me), Style(**style), salt)
    return SuspectTurn(context, lambda move, whole: allows(game.state, move, whole), models)


def faces(game):
    return "".join(str(game.state.dice[holder][toward]) for holder, toward in all_dice(CAST))


def ask(game, to=D, text="Where were you?"):
    game.play(m.Ask(to=to, text=text))


def say(game, by, text):
    game.play(m.Answer(by=by, text=text))


def aloud(game, *names, accusing=None):
    for by in names:
        charge = m.Charge(target=accusing, way="means") if accusing else None
        game.play(m.Answer(by=by, spoken=True, implicates=charge))


def quiet_round(game, laughed=False):
    ask(game)
    aloud(game, D, P, T)
    game.play(m.Verdict(laughed=laughed))


def recall(by, dice=((D, P), (P, D)), **more):
    return m.Recall(by=by, text="I remember a canoe.", dice=dice, **more)


def tell(game, by, swap=False, **more):
    game.play(recall(by, **more))
    game.play(m.FinishRecall(by=by, text="It sank.", swap=swap))


def refused(game, move):
    before = game.state, game.head
    with pytest.raises(Refusal) as caught:
        game.play(move)
    assert (game.state, game.head) == before
    return caught.value


def listed_saves():
    return [describe(path, played, KINDS) for played, path in dated_saves()]
