"""`threes simulate`: the AI Interrogator plays scripted Suspects."""

from collections.abc import Callable
from contextlib import suppress

from companion.cast import scripted
from companion.cast.crimes import draw_crime
from companion.cast.interrogator import Interrogator
from companion.cast.story.case import Case
from companion.headless.lines import Fields
from companion.style import Style
from engine.chance import pick
from engine.threes.game import Game
from engine.threes.moves import Play, Start
from engine.threes.refusal import Refusal
from engine.threes.view import Seat, view
from prompts.load import script


async def simulate(interrogator: Interrogator, style: Style, seed: int, on_notice: Callable[[str], object]) -> Fields:
    crime, names = draw_crime(style, seed), script().names
    start = Start(suspects=names, seed=seed, crime=crime.text, scene=crime.scene, ai_suspects=names)
    game = Game.start(start)
    moves: list[Start | Play] = [start]
    while not game.state.ended:
        if game.state.up:
            moves.append(_suspect_moves(game, pick(game.state.up, seed, game.head), seed))
            continue
        seen = view(game, Seat.INTERROGATOR)
        move, notice = await interrogator.move(seen, Case.seen_in(seen, style, salt=str(seed)))
        if notice:
            on_notice(notice)
        game.play(move)
        moves.append(move)
    closed = Case.seen_in(view(game, Seat.INTERROGATOR), style, salt=str(seed))
    return {
        "seed": seed,
        "rounds": game.state.round,
        "ending": game.state.ended.ending,
        "jailed": list(game.state.ended.jailed),
        "report": (await interrogator.report(closed, game.state.ended.ending)).text,
        "moves": [
            {"move": move.move, **move.model_dump(mode="json", by_alias=True, exclude_unset=True, exclude={"after"})}
            for move in moves
        ],
    }


def _suspect_moves(game: Game, name: str, seed: int) -> Play:
    for move in scripted.candidates(view(game, name), name, seed):
        with suppress(Refusal):
            game.play(move)
            return move
    raise RuntimeError(f"{name} found no legal move in the game with seed {seed}")
