"""Sets a run up: the ready-made Frames, a suggestion for any field, and the seats."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING

from companion.config.style import Style
from companion.leather.frame_draft import FieldKey, FrameDraft
from companion.leather.saved import RunHeader, SavedRun
from companion.llm.fault import TurnBudget
from companion.llm.manager import ModelManager, ModelResult
from companion.saves.recent import recent_saves
from companion.story.cards import fill
from companion.story.taboo import taboo
from companion.threes.suspects.casting import partners
from engine.chance import shuffled
from engine.leather.house import HouseRules
from engine.leather.moves import Start
from engine.leather.state import Board
from engine.leather.terms import Character, Frame
from prompts.leather import ReadyFrame, deck, ready_frames
from prompts.load import CharacterKey

if TYPE_CHECKING:
    from companion.llm.client import Client


def fitting_frames(style: Style) -> dict[str, ReadyFrame]:
    """Those that touch no topic which the table has ruled out, or all of them if none is left."""
    limits = taboo(style.rating, style.avoid)
    fit = {
        key: each for key, each in ready_frames().items() if not any(map(limits.forbids, map(str, each.frame.values())))
    }
    return fit or ready_frames()


def ruled_out(sketch: FrameDraft, names: Sequence[str], style: Style) -> str | None:
    """A ready-made field that touches one of the table's topics."""
    limits, own = taboo(style.rating, style.avoid, tuple(names)), sketch.written.values()
    fields = (str(value) for each in (sketch.frame(), *sketch.team(names)) for _, value in each)
    return next((text for text in fields if text not in own and limits.forbids(text)), None)


async def suggest(
    key: FieldKey,
    sketch: FrameDraft,
    names: Sequence[str],
    style: Style,
    models: ModelManager | None,
    seen: Collection[str] = (),
) -> tuple[str, str | None]:
    """From a capable model, or else the deck, with a notice if the model failed. `seen` has been offered already."""
    seat, part = key
    against = None if seat is None else sketch.against(seat, names)
    so_far = {name: sketch.value((None, name), names) for name in Frame.model_fields}
    if seat is not None and against is not None:
        so_far |= {"this character": names[seat]} | {
            each: sketch.value((seat, each), names) for each in ("context", "flaw", "talent")
        }
        so_far["who hurt them"] = f"{names[against]}, who is {sketch.value((against, 'flaw'), names)}" * (
            part == "gripe"
        )

    async def ask(client: "Client", budget: TurnBudget) -> str:
        from companion.leather.cast import drafting

        return await drafting.suggestion(client, part, so_far, style, budget)

    result = await models.ask(ask, only_if=lambda client: not client.tiny) if models else ModelResult()
    blanks = {"them": "Someone" if against is None else names[against]}
    cards = (fill(card, blanks) for card in shuffled(deck().suggestions[part], secrets.randbits(32)))
    fit = [card for card in cards if not taboo(style.rating, style.avoid).forbids(card)]
    card = min(fit, key=lambda card: card in (*seen, *sketch.written.values()), default="")
    return result.value or card, result.notice


def seat_run(frame: Frame, team: Sequence[Character], ai: Sequence[str], style: Style, rules: HouseRules) -> SavedRun:
    """Raises Refusal or Problem."""
    seed = secrets.randbits(48)
    header = RunHeader(rating=style.rating, avoid=style.avoid, characters=dict(ai_cast(ai, seed)))
    start = Start(frame=frame, characters=tuple(team), seed=seed, house_rules=rules, ai_seats=tuple(ai))
    return SavedRun.create(header, start)


def ai_cast(names: Sequence[str], seed: int) -> Mapping[str, CharacterKey]:
    """An AI teammate borrows the voice and the temper of the AI Suspect who would play it afterwards."""
    return dict(zip(names, partners(len(names), (), seed), strict=True))


def recent_runs() -> list[Board]:
    """Newest first."""
    return [save.game.state.board for _, save in recent_saves(SavedRun)]
