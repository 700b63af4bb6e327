"""Speech to text on the real models, through audio files, the app and a provider's endpoints."""

import email
import email.policy
import re

import pytest

from companion.config.settings import Settings
from companion.speech.backends import SpeechBackends
from companion.speech.clip import HEARING_RATE, Clip
from engine.threes.events import Answered
from tests.support.games import CAST, D, table
from tests.support.players import playing
from tests.support.servers import failure, model_server, serving
from tests.support.sound import eventually, install_speech_models, plug_in

pytestmark = pytest.mark.live
LINE = ("I was in the kitchen all night.", "Tony had the key to the boat.")


@pytest.fixture(autouse=True)
def speech_models():
    install_speech_models()


def understood(heard):
    """Most of the words: Piper never says a line the same way twice. The punctuation is for the benchmark."""
    said, back = (set(re.findall(r"\w+", text.lower())) for text in (" ".join(LINE), heard))
    return len(said & back) >= 0.7 * len(said)


async def spoken(backends, part="graves"):
    clips = [await backends.speak(part, sentence) for sentence in LINE]
    return Clip(b"".join(clip.samples for clip in clips), clips[0].rate)


async def test_each_voice_is_understood_from_a_file(home):
    backends = SpeechBackends(Settings())
    for part in ("graves", "pym", "voss", "rocco", "tansy"):
        (home / "said.wav").write_bytes((await spoken(backends, part)).wav)
        heard = await backends.transcribe(Clip.decode((home / "said.wav").read_bytes(), HEARING_RATE), CAST)
        assert understood(heard), heard


async def test_a_silence_is_no_words():
    assert await SpeechBackends(Settings()).transcribe(Clip(bytes(64_000), HEARING_RATE), CAST) == ""


async def test_the_question_is_heard_and_skipped_and_a_dictated_count_is_confirmed(monkeypatch):
    room = plug_in(monkeypatch)
    room.heard = await spoken(SpeechBackends(Settings()))
    async with playing(table("565656"), no_model=True, voice=True) as players:
        await eventually(lambda: room.played)
        await players.press("escape")
        assert (room.playing, players.app.controller.speaker.talking) == (False, False)
        await players.pilot.press("f8")
        await eventually(lambda: room.listening)
        await players.press("f8")
        assert (understood(players.typed), room.listening) == (True, False)
        await players.press("enter")
        await players.choose("5")
        answer = next(beat.event for beat in players.view.story if isinstance(beat.event, Answered))
        assert (answer.by, answer.sentences, answer.confirmed) == (D, 5, True)


async def test_a_providers_endpoints_are_used_when_they_are_named():
    from companion.speech.transcriber import Transcriber
    from companion.speech.voices import Voices

    voices, transcriber, models = Voices(), Transcriber(), []

    def handle(request):
        if request.path == "/audio/speech":
            models.append((request.body["model"], request.body["voice"]))
            return 200, voices.speak("voss", request.body["input"]).wav, {"content-type": "audio/wav"}
        head = f"content-type: {request.headers['content-type']}\r\n\r\n".encode()
        parts = email.message_from_bytes(head + request.body, policy=email.policy.HTTP).iter_parts()
        form = {part.get_param("name", header="content-disposition"): part.get_payload(decode=True) for part in parts}
        models.append((request.path, form["model"]))
        return (
            200,
            {"text": transcriber.transcribe(Clip.decode(form["file"], HEARING_RATE), form["prompt"].decode())},
            {},
        )

    with serving(handle) as url:
        backends = SpeechBackends(Settings(audio_url=url, speech_model="mouth", transcription_model="ears"))
        assert understood(await backends.transcribe(await spoken(backends), CAST))
        await backends.close()
    assert models == [("mouth", "onyx"), ("mouth", "onyx"), ("/audio/transcriptions", b"ears")]


async def test_this_computer_takes_over_from_a_provider_that_fails():
    notices = []
    with model_server(failure(404)) as server:
        backends = SpeechBackends(
            Settings(**server.settings, speech_model="a", transcription_model="b"), notices.append
        )
        assert understood(await backends.transcribe(await spoken(backends), CAST))
        await backends.close()
    assert (len(notices), len(server.chats)) == (2, 2)
