"""The Adversary: code plans the turn, and the deck or a strong model speaks it."""

from typing import TYPE_CHECKING

from companion.leather.cast import beats
from companion.leather.cast.scene import Scene
from companion.llm.fault import TurnBudget
from companion.llm.manager import ModelManager, ModelResult
from engine.leather.moves import Narrate

if TYPE_CHECKING:
    from companion.llm.client import Client


async def narrate(scene: Scene, models: ModelManager | None) -> tuple[Narrate, str | None]:
    """Its move, and a notice if the model failed."""
    beat = beats.plan(scene)

    async def speak(client: "Client", budget: TurnBudget) -> str:
        from companion.leather.cast import drafting

        return await drafting.whole_turn(client, beat, budget)

    result = await models.ask(speak, only_if=lambda client: not client.modest) if models else ModelResult()
    if text := result.value:
        move = Narrate(text=text, source="model")
        # It may have put what it was given in other words.
        given = [*scene.sources_of(beat.recap), *([beat.offer.entry] if beat.offer else [])]
    else:
        move, given = (
            Narrate(text=beat.written, obstacle=beat.obstacle.thing if beat.obstacle else "", source="deck"),
            [],
        )
    sources = tuple(sorted({*scene.sources_of(move.text), *given}))
    return move.model_copy(
        update={"after": scene.view.head, "built_from": sources, "readings": scene.heard}
    ), result.notice
