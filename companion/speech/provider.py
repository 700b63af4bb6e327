"""Speech and transcription from an OpenAI-compatible server's audio endpoints."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import httpx2
import openai

from companion.config.providers import host_of
from companion.config.settings import Settings
from companion.llm.connection import connect
from companion.llm.keys import key_for
from companion.llm.proxies import through_proxy
from companion.problems import Problem
from companion.speech.clip import Clip
from companion.speech.profiles import VOICE_PROFILES

_RATE = 24_000


class AudioProvider:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._url = settings.audio_url or settings.address
        self._openai = connect(self._url, key_for(self._url, settings))
        self._audio = self._openai.audio

    async def speak(self, part: str, sentence: str) -> Clip:
        async with self._explained("speech"):
            reply = await self._audio.speech.create(
                model=str(self._settings.speech_model),
                voice=VOICE_PROFILES[part].openai,
                input=sentence,
                response_format="wav",
            )
            return Clip.decode(reply.content, _RATE)

    async def transcribe(self, clip: Clip, prompt: str) -> str:
        model = str(self._settings.transcription_model)
        english = {"languages": ["en"]} if model.startswith("gpt-transcribe") else {"language": "en"}
        async with self._explained("transcription"):
            reply = await self._audio.transcriptions.create(
                model=model, file=("answer.wav", clip.wav, "audio/wav"), prompt=prompt, extra_body=english
            )
            return reply.text.strip()

    async def close(self) -> None:
        await self._openai.close()

    @asynccontextmanager
    async def _explained(self, job: str) -> AsyncIterator[None]:
        """The server's own words are left out, since they may quote the key."""
        lead = f"The {job} server at {host_of(self._url)}"
        try:
            async with asyncio.timeout(self._settings.timeout):
                yield
        except openai.APIStatusError as error:
            raise Problem(f"{lead} answered {error.status_code}. Check {job}_model and the key.") from None
        except TimeoutError:
            raise Problem(f"{lead} took too long.") from None
        except (openai.APIConnectionError, httpx2.HTTPError):
            raise Problem(f"{lead} could not be reached{through_proxy(self._url)}.") from None
        except (openai.OpenAIError, ValueError, AttributeError):
            raise Problem(f"{lead} sent something else.") from None
