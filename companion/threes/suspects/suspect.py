"""One AI Suspect's turn. It only proposes, and it checks each line with the referee first."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from companion.llm.fault import TurnBudget
from companion.llm.manager import ModelManager
from companion.threes.suspects import dice_play, intents, loyalties, written
from companion.threes.suspects.answer_draft import AnswerDraft
from companion.threes.suspects.context import SuspectContext
from companion.threes.suspects.finale import finale_move
from companion.threes.suspects.intent import Intent
from engine.chance import pick
from engine.text.implication import WAYS, read_implication
from engine.threes import moves as m
from prompts.load import spares

if TYPE_CHECKING:
    from companion.llm.client import Client

MoveCheck = Callable[[m.Play, bool], bool]  # whether the referee would allow a move, whole or only begun
MoveBuilder = Callable[..., m.Play]  # a move that lacks only its words


def next_up(contexts: Sequence[SuspectContext]) -> SuspectContext | None:
    """Which of the AI Suspects who may move does. It leaves a person the punchline, unless it wants that itself."""
    if not contexts:
        return None
    first = pick(contexts, contexts[0].salt, contexts[0].view.round)
    view = first.view
    beside_a_person = view.awaiting == "answer" and set(view.up) & set(view.people)
    return None if beside_a_person and first.decides_to("upstage", 0, 15, 50) else first


@dataclass
class SuspectTurn:
    context: SuspectContext
    allows: MoveCheck
    models: ModelManager | None = None
    on_words: Callable[[str], object] = lambda so_far: None  # each time that a sentence has passed
    max_wait: float | None = None  # seconds for a lightweight model, whose line is not much better than a card
    notice: str | None = None  # why the model did not speak
    timed_out: bool = False

    async def move(self) -> m.Play:
        context, view = self.context, self.context.view
        mine: dict[str, Any] = {"by": context.me, "after": view.head}
        if view.finale:
            parting = finale_move(context)
            if isinstance(parting, m.LastWords):
                self.on_words(parting.text)
            return parting
        if view.awaiting == "shift":
            return m.Shift(to=dice_play.shift(context), **mine)
        if view.awaiting == "side":
            return m.Side(ally=loyalties.ally(context), **mine)
        if view.awaiting == "finish_recall":
            swap = dice_play.swaps(context)
            return await self._say(partial(m.FinishRecall, swap=swap, **mine), *intents.endings(context, swap))
        if view.sided:
            accused = view.others(view.sided.by, view.sided.ally)[0]
            return await self._say(partial(m.Testify, **mine), intents.account(context, accused, confessing=False))
        if on := loyalties.rolls_over_on(context):
            return m.RollOver(on=on, **mine)
        if other := loyalties.confesses_with(context):
            form = partial(m.Confess, accomplice=other, **mine)
            return await self._say(form, intents.account(context, other, confessing=True))
        if dice_play.tells_a_story(context):
            subject = dice_play.story_subject(context)
            story = partial(m.Recall, dice=dice_play.pick_dice(context, subject), **mine)
            return await self._say(story, intents.story(context, subject))
        return await self._answer(partial(m.Answer, **mine))

    async def _answer(self, form: MoveBuilder) -> m.Play:
        blank = form(text="I don't remember.")
        intent = next(
            each for each in intents.answers(self.context) if each.job != "blank" or self.allows(blank, False)
        )
        if (betrayer := self.context.betrayer) and intent.job != "blank":
            intent = replace(intent, betrayed_by=betrayer, count=dice_play.count(self.context, at_least=2))
        move = await self._say(partial(self._declared, form, intent), intent)
        if self.allows(move, True) or intent.job not in WAYS:
            return move
        # The reader makes nothing of some names, so no card has passed for a charge.
        words = " ".join([spares().charge.format(other=intent.other), *spares().fillers][: intent.count])
        return self._declared(form, intent, text=words, source="deck")

    def _declared(self, form: MoveBuilder, intent: Intent, text: str, **more: Any) -> m.Play:
        """Where the referee would read it otherwise, it says whom it means, as a person would."""
        read = read_implication(text, self.context.view.suspects, self.context.me, self.context.view.situation)
        if (read and read.target) == intent.accuses:
            return form(text=text, **more)
        charge = {"target": intent.accuses, "way": intent.job} if intent.accuses else None
        return form(text=text, implicates=charge, **more)

    async def _say(self, form: MoveBuilder, *meant: Intent) -> m.Play:
        said: list[str] = []

        def so_far(text: str) -> str:
            return " ".join([*said, text])

        budget = TurnBudget(self.models.settings.timeout) if self.models else None
        model_spoke = False
        for intent in meant:
            draft = AnswerDraft(
                self.context,
                intent,
                allowed=lambda text: self.allows(form(text=so_far(text)), False),
                on_sentence=lambda text: self.on_words(so_far(text)),
            )
            if self.models and budget and not self.notice:
                if fault := (await self.models.ask(partial(_model_draft, draft), budget, max_wait=self.max_wait)).fault:
                    does = "finishes" if draft.sentences else "speaks"
                    self.notice = f"{fault} The written deck {does} for {self.context.me}."
                    self.timed_out = budget.seconds_left <= 0
                model_spoke |= bool(draft.sentences)
            if draft.owed > 0:
                written.finish(draft)
            said.append(draft.text)
        text = " ".join(said)
        used = {entry for intent in meant for entry in self.context.sources_of(intent, text, by_model=model_spoke)}
        if model_spoke and self.notice:  # with no record, a strike reads it as it would a model's line
            return form(text=text, source="deck")
        return form(text=text, source="model" if model_spoke else "deck", built_from=sorted(used))


async def _model_draft(draft: AnswerDraft, client: "Client", budget: TurnBudget) -> None:
    from companion.threes.suspects.drafting import draft_answer

    await draft_answer(client, draft, budget)
