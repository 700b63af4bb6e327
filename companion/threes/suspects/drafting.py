"""Has a model say a Suspect's line. It is stopped at the first sentence that fails, and goes on from the last good one.

The count comes from how the line is made: no more sentences are taken than are owed, and the rest are asked for.
"""

import re

from companion.llm.client import Client, TextCallback
from companion.llm.fault import ModelFault, TurnBudget
from companion.llm.request_format import RequestOptions
from companion.story.claims import gives_orders
from companion.story.prompting import limits, run_prompt
from companion.threes.story.notes import prompt_rows
from companion.threes.suspects.answer_draft import AnswerDraft
from companion.threes.suspects.written import written_answers
from engine.text.plain import one_line
from engine.text.sentences import split_sentences
from prompts.load import prompt

_FUSSY_TRIES = 2  # after which a weak sentence will do, since the table is waiting
_LIGHTWEIGHT_TRIES = 2
_TOKENS_A_SENTENCE = 45
_LINE_CHARS, _SHORT_CHARS = 400, 160
_REMEMBERED = 8  # of its own claims
_LIST_MARK = re.compile(r"(?m)^\s*(?:\d{1,2}[.)]|[-•])\s+")
_AGREEING = re.compile(r"(?i)\A(?:yes|yeah|that(?: i|['’])s (?:right|true)|exactly|indeed),? and (\w)")


async def draft_answer(client: Client, draft: AnswerDraft, budget: TurnBudget) -> None:
    """A lightweight model answers only where no answer was written. The character's cards go on from there."""
    await client.probe(budget)
    intent = draft.intent
    if client.lightweight and (not intent.counted or intent.job == "blank" or next(written_answers(draft), None)):
        return
    leave = intent.count - 1 if client.lightweight else 0
    tries, why = 0, None
    while draft.owed > leave and not (client.lightweight and tries == _LIGHTWEIGHT_TRIES):
        if why and not budget.requests:
            raise ModelFault(f"The model's line {why}.")
        streamed = _StreamedReply(draft, leave, fussy=tries < _FUSSY_TRIES and client.free and not client.lightweight)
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
        draft, sentences = self._draft, _sentences_in(reply, self._draft, ended=ended)
        if sentences[: len(self._taken)] != self._taken:  # a dropped request has begun again
            return True
        for sentence in sentences[len(self._taken) :]:
            if self.why or draft.owed <= self._leave:
                break
            if sentence in self._said and set(self._taken) <= self._said:  # it has started from the top
                self._taken.append(sentence)
                continue
            self.why = draft.fault(sentence)
            if not self.why and self._fussy and draft.is_weak(sentence):
                self.why = "missed the point"
            if self.why is None:
                self._taken.append(sentence)
                draft.add(sentence)
        return bool(self.why) or draft.owed <= self._leave


async def ask_for(
    client: Client, draft: AnswerDraft, why: str | None, budget: TurnBudget, listener: TextCallback
) -> str:
    """A lightweight model is given the question and one friend's answer. A strong one has its whole part."""
    context, intent, requests = draft.context, draft.intent, prompt("answer").requests
    count = 1 if client.lightweight and intent.counted else draft.owed
    blanks = {"earlier": "last night", "other": "a friend"} | intent.blanks(context.me)
    job = requests[intent.job].format(heard=intent.heard, hands_to=intent.hands_to, **blanks)
    if client.lightweight:
        job = requests["blame"].format(other=intent.accuses) if intent.accuses else ""
        part, rows = "", _the_round(draft, _SHORT_CHARS, friends=1)
    else:
        job += f" {requests['betrayed'].format(other=intent.betrayed_by)}" if intent.betrayed_by else ""
        part = requests["part"].format(
            **context.character.model_dump(include={"voice", "want", "secret", "example"}),
            me=context.me,
            others=" and ".join(context.others),
            scene=context.view.scene or "a holiday",
            limits=limits(context.style),
        )
        rows = [*_the_story(draft), *_the_round(draft, _LINE_CHARS, friends=2)]
    turn = requests["more" if draft.sentences else "turn"].format(
        job=job, count=count, s="s" * (count > 1), said=draft.text
    )
    request = f"{turn} Your last try {why}." if why else turn
    options = RequestOptions(_TOKENS_A_SENTENCE * count + 20, 0.4 if client.lightweight and not why else 0.9)
    reply = await run_prompt(client, prompt("answer"), request.strip(), budget, options, {"part": part}, rows, listener)
    return reply.text


def _sentences_in(reply: str, draft: AnswerDraft, *, ended: bool) -> list[str]:
    context = draft.context
    label = rf"(?i)\A\W*(?:{re.escape(context.me)}|{context.character.name})\**:\**"
    text = _LIST_MARK.sub("", re.sub(label, "", reply[:4000])).strip()
    if text.startswith(('"', "“")):  # the whole answer, in quotation marks
        text = re.sub(r'\A["“]|["”]\Z', "", text)
    text = _AGREEING.sub(lambda found: found[1].upper(), text)
    found = [one_line(each) for each in split_sentences(text, context.view.suspects)]
    # Until another begins, the last may be unfinished, even with a full stop: "I met Mr."
    return found if ended else found[:-1]


def _the_story(draft: AnswerDraft) -> list[str]:
    """What matters least comes first."""
    context, case = draft.context, draft.context.case
    earlier = [claim.heard for claim in context.own_claims if claim.round < context.view.round][-_REMEMBERED:]
    rows = [f"You said earlier: “{each}”" for each in earlier]
    rows += prompt_rows(case)
    rows += [f"You {'trust' if context.bonded(other) else 'do not trust'} {other}." for other in context.others]
    return [one_line(row)[:_LINE_CHARS] for row in rows]


def _the_round(draft: AnswerDraft, chars: int, friends: int) -> list[str]:
    exchange = draft.context.case.rounds[-1]
    heard = [said for said in exchange.answers if said.text and not gives_orders(said.text)]
    heard.sort(key=lambda said: friends == 1 and said.source == "human")
    asked = (
        f"Q: {exchange.question}" if friends == 1 else f"The Interrogator asked {exchange.to}: “{exchange.question}”"
    )
    return [one_line(row)[:chars] for row in (asked, *(f"{said.by}: {said.text}" for said in heard[-friends:]))]
