"""The Adversary: code plans the turn, and the deck or a strong model speaks it."""

from typing import TYPE_CHECKING

from companion.leather.cast.adversary_turn import plan
from companion.leather.cast.scene import Scene
from companion.llm.fault import TurnBudget
from companion.llm.manager import ModelManager, ModelResult
from engine.leather.moves import Narrate

if TYPE_CHECKING:
    from companion.llm.client import Client


async def narrate(scene: Scene, models: ModelManager | None) -> tuple[Narrate, str | None]:
    """Its move, and a notice if the model failed."""
    turn = plan(scene)

    async def speak(client: "Client", budget: TurnBudget) -> str:
        from companion.leather.cast import drafting

        return await drafting.whole_turn(client, turn, budget)

    result = await models.ask(speak, only_if=lambda client: not client.lightweight) if models else ModelResult()
    if result.value:
        move = Narrate(text=result.value, source="model")
        # It may have put what it was given in other words.
        given = [*scene.sources_of(turn.recap), *([turn.offer.entry] if turn.offer else [])]
    else:
        move = Narrate(text=turn.written, obstacle=turn.obstacle.thing if turn.obstacle else "", source="deck")
        given = []
    sources = tuple(sorted({*scene.sources_of(move.text), *given}))
    move = move.model_copy(update={"after": scene.view.head, "built_from": sources, "readings": scene.heard})
    return move, result.notice
