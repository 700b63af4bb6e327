"""Has a model say a Suspect's line. It is stopped at the first sentence that fails, and goes on from the last good one.

The count comes from how the line is made: no more sentences are taken than are owed, and the rest are asked for.
"""

from typing import Protocol

from companion.models.client import Client
from companion.models.dialect import Wish
from companion.models.fault import Allowance, ModelFault
from companion.threes.suspects.briefed import Briefed
from companion.threes.suspects.speech import Speech
from companion.threes.suspects.tuned import Tuned
from prompts.chat import Messages

_FUSSY_TRIES = 2  # after which a weak sentence will do, since the table is waiting


class Form(Protocol):
    def request(self, tries: int, why: str | None) -> tuple[Messages, Wish]: ...

    def sentences(self, reply: str, *, ended: bool) -> list[str]:
        """The finished ones in the reply to the last request."""


async def speak(client: Client, speech: Speech, allowance: Allowance) -> None:
    await client.survey(allowance)
    form: Form = Tuned(speech) if client.tuned_for_suspects else Briefed(speech, client)
    tries, why = 0, None
    while speech.owed:
        if why and not allowance.requests:
            raise ModelFault(f"The model's line {why}.")
        take = _Take(speech, form, fussy=tries < _FUSSY_TRIES and client.free)
        messages, wish = form.request(tries, why)
        take.hear(await client.say(messages, allowance, wish, take.hear), ended=True)
        tries, why = tries + 1, take.why or "stopped short"


class _Take:
    def __init__(self, speech: Speech, form: Form, fussy: bool) -> None:
        self.why: str | None = None
        self._speech, self._form, self._fussy = speech, form, fussy
        self._said = set(speech.sentences)
        self._taken: list[str] = []

    def hear(self, reply: str, ended: bool = False) -> bool:
        """True once there is no use in hearing more."""
        speech, sentences = self._speech, self._form.sentences(reply, ended=ended)
        if sentences[: len(self._taken)] != self._taken:  # a dropped request has begun again
            return True
        for sentence in sentences[len(self._taken) :]:
            if self.why or not speech.owed:
                break
            if sentence in self._said and set(self._taken) <= self._said:  # it has started from the top
                self._taken.append(sentence)
                continue
            self.why = speech.fault(sentence) or (
                "missed the point" if self._fussy and speech.is_weak(sentence) else None
            )
            if self.why is None:
                self._taken.append(sentence)
                speech.add(sentence)
        return bool(self.why) or not speech.owed
