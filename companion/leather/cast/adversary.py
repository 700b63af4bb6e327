"""The Adversary: code plans the turn, and the deck or a strong model speaks it."""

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

    async def speak(client: "Client", allowance: Allowance) -> str:
        from companion.leather.cast import voicing

        return await voicing.whole_turn(client, beat, allowance)

    text, notice = await voiced(voice, speak, lambda client: not client.modest)
    if text:
        move = Narrate(text=text, source="model")
        # It may have put what it was given in other words.
        given = [*scene.sources_of(beat.recap), *([beat.offer.entry] if beat.offer else [])]
    else:
        move, given = (
            Narrate(text=beat.written, obstacle=beat.obstacle.thing if beat.obstacle else "", source="deck"),
            [],
        )
    sources = tuple(sorted({*scene.sources_of(move.text), *given}))
    return move.model_copy(update={"after": scene.view.head, "built_from": sources, "readings": scene.heard}), notice
