"""Has a model say a Suspect's line. It is stopped at the first sentence that fails, and goes on from the last good one.

The count comes from how the line is made: no more sentences are taken than are owed, and the rest are asked for.
"""

from companion.llm.client import Client
from companion.llm.fault import ModelFault, TurnBudget
from companion.threes.suspects.answer_draft import AnswerDraft
from companion.threes.suspects.prompting import ask_for, sentences_in
from companion.threes.suspects.written import written_answers

_FUSSY_TRIES = 2  # after which a weak sentence will do, since the table is waiting
_MODEST_TRIES = 2


async def draft_answer(client: Client, draft: AnswerDraft, budget: TurnBudget) -> None:
    """A modest model only answers a question that has no written answer, and the character's cards go on from there."""
    await client.probe(budget)
    intent = draft.intent
    if client.modest and (not intent.counted or intent.job == "blank" or next(written_answers(draft), None)):
        return
    leave = intent.count - 1 if client.modest else 0
    tries, why = 0, None
    while draft.owed > leave and not (client.modest and tries == _MODEST_TRIES):
        if why and not budget.requests:
            raise ModelFault(f"The model's line {why}.")
        streamed = _StreamedReply(draft, leave, fussy=tries < _FUSSY_TRIES and client.free and not client.modest)
        streamed.feed(await ask_for(client, draft, why, budget, streamed.feed), ended=True)
        tries, why = tries + 1, streamed.why or "stopped short"


class _StreamedReply:
    def __init__(self, draft: AnswerDraft, leave: int, fussy: bool) -> None:
        self.why: str | None = None
        self._draft, self._leave, self._fussy = draft, leave, fussy
        self._said = set(draft.sentences)
        self._taken: list[str] = []

    def feed(self, reply: str, ended: bool = False) -> bool:
        """True once there is no use in reading more."""
        draft, sentences = self._draft, sentences_in(reply, self._draft, ended=ended)
        if sentences[: len(self._taken)] != self._taken:  # a dropped request has begun again
            return True
        for sentence in sentences[len(self._taken) :]:
            if self.why or draft.owed <= self._leave:
                break
            if sentence in self._said and set(self._taken) <= self._said:  # it has started from the top
                self._taken.append(sentence)
                continue
            self.why = draft.fault(sentence) or (
                "missed the point" if self._fussy and draft.is_weak(sentence) else None
            )
            if self.why is None:
                self._taken.append(sentence)
                draft.add(sentence)
        return bool(self.why) or draft.owed <= self._leave
