"""The embedded small model's part: a cue of one line, and a grammar that counts its sentences down."""

import re

from companion.models.dialect import Wish
from companion.threes.interrogator.voicing.stand_ins import bracketed, seated, unbracketed, with_names, with_stand_ins
from companion.threes.suspects.intent import spoken_of
from companion.threes.suspects.speech import IMPLICATED_A_FRIEND, Speech
from engine.chance import pick
from prompts import chat
from prompts.cue import OTHER, STAND_INS, counted_down, suspect_cue
from prompts.load import part

_TEMPERATURES = (0.5, 0.7, 0.8, 0.8, 0.9, 1.0)
_SENTENCE = re.compile(r"\d ([^.!]+[.!])")
_TOKENS_A_SENTENCE = 32
# A little over its fitted strength, the adapter keeps more of the character.
_SAMPLING = {
    "lora": [{"id": 0, "scale": 0}, {"id": 1, "scale": 1.1}],
    "top_k": 20,
    "min_p": 0.1,
    "presence_penalty": 0.5,
}


class Tuned:
    def __init__(self, speech: Speech) -> None:
        intent, outlook = speech.intent, speech.outlook
        self._speech = speech
        # It always sets up the third stand-in.
        second = intent.other if intent.other != intent.hands_to else None
        rest = sorted(outlook.others, key=lambda name: name == intent.hands_to)
        self._seats = seated(outlook.me, second, rest=rest)
        self._begun = ""

    def request(self, tries: int, why: str | None) -> tuple[chat.Messages, Wish]:
        speech, intent = self._speech, self._speech.intent
        messages = suspect_cue(speech.outlook.plays, intent.job, intent.count, with_stand_ins(self._heard, self._seats))
        self._begun = counted_down([with_stand_ins(each, self._seats) for each in speech.sentences], intent.count)
        if self._begun:
            messages.append({"role": "assistant", "content": self._begun})
        # Once a name has been read as a charge, the line does without.
        unnamed = STAND_INS[: 1 if why != IMPLICATED_A_FRIEND else 2 if intent.hands_to else 3]
        options = _SAMPLING | {
            "grammar": chat.answer_grammar(speech.owed, "" if speech.sentences else self._opening(tries)),
            "logit_bias": [
                *([f" {name}", -20] for name in unnamed),
                *([f" {word}", -2] for word in part().bland.split()),
            ],
        }
        temperature = _TEMPERATURES[min(tries, len(_TEMPERATURES) - 1)]
        return chat.defused(messages), Wish(_TOKENS_A_SENTENCE * speech.owed, temperature, llama_cpp=options)

    def sentences(self, reply: str, *, ended: bool) -> list[str]:
        return [with_names(each, self._seats) for each in _SENTENCE.findall(reply.removeprefix(self._begun))]

    def _opening(self, tries: int) -> str:
        intent = self._speech.intent
        if intent.accuses:
            return f"{OTHER} {pick(part().leads[intent.job], *self._speech.outlook.key, tries)}" if tries else OTHER
        return "I remember" if intent.job == "recall" else ""

    @property
    def _heard(self) -> str:
        intent, me = self._speech.intent, self._speech.outlook.me
        if intent.heard and intent.counted:
            return bracketed(intent.thing.phrase, intent.heard) if intent.thing else unbracketed(intent.heard)
        things = [spoken_of(each, me) for each in (intent.earlier, intent.thing) if each]
        return " + ".join(f"[{unbracketed(each)}]" for each in things or ["the night"])
