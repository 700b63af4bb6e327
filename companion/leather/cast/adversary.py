"""The Adversary: code plans the turn, and a model or the deck speaks it."""

from typing import TYPE_CHECKING

from companion.leather.cast import beats
from companion.leather.cast.scene import Scene
from companion.leather.cast.speaking import voiced
from companion.models.fault import Allowance
from companion.models.voice import Voice
from engine.leather.moves import Narrate

if TYPE_CHECKING:
    from companion.models.client import Client


async def narrate(scene: Scene, voice: Voice | None) -> tuple[Narrate, str | None]:
    """Its move, and a notice if the model failed."""
    beat = beats.plan(scene)
    obstacle = beat.obstacle.thing if beat.obstacle else ""

    async def speak(client: "Client", allowance: Allowance) -> Narrate | None:
        from companion.leather.cast import voicing

        return (
            None if client.modest else Narrate(text=await voicing.whole_turn(client, beat, allowance), source="model")
        )

    move, notice = await voiced(voice, speak)
    move = move or Narrate(text=beat.written(), obstacle=obstacle, source="deck")
    used = scene.sources_of(move.text, [each for each in scene.offers() if each.by_a_person or each == beat.offer])
    told = [beat.offer.entry] if beat.offer and move.source == "model" else []
    return move.model_copy(update={"after": scene.view.head, "built_from": tuple(sorted({*used, *told}))}), notice
