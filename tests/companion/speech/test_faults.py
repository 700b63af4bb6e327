"""Whatever sound lacks is said once, and the game goes on."""

import random

import pytest

from companion.config.catalogue import VOICES
from companion.config.settings import Settings
from companion.problems import Problem
from companion.speech.backends import SpeechBackends
from companion.speech.clip import Clip
from companion.speech.profiles import VOICE_PROFILES
from companion.speech.speaker import Speaker
from prompts.load import characters, personas
from tests.support.games import CAST, table
from tests.support.players import playing
from tests.support.servers import KEY, failure, model_server, serving
from tests.support.sound import need_extra, plug_in

SILENCE = Clip(bytes(3200), 16_000)


async def notices_from(**settings):
    notices = []
    speaker = Speaker(Settings(voice=True, **settings), notices.append)
    for line in ("Where were you? Why?", "And then?"):
        speaker.say("graves", line)
        await speaker.quiet()
    await speaker.close()
    return notices


def test_everyone_has_a_voice_unlike_any_that_can_share_the_room():
    assert set(VOICE_PROFILES) == {*personas(), *characters()}
    for persona in personas():
        room = [VOICE_PROFILES[part] for part in (persona, *characters())]
        assert len({(part.piper, part.pitch) for part in room}) == len({part.openai for part in room}) == len(room)


async def test_with_no_extra_the_game_says_so_once_and_plays_on(monkeypatch):
    monkeypatch.setattr("companion.speech.backends.find_spec", lambda name: None)
    async with playing(table(), no_model=True, voice=True) as players:
        assert players.screen.count("voice extra") == 1
        await players.take_turn()
        await players.press("f8")
        assert "You can still type" in players.screen
        await players.take_turn()
        await players.press("f8")
        await players.take_turn()
        assert (players.view.round, "voice extra" in players.screen) == (2, False)


async def test_with_no_models(monkeypatch):
    plug_in(monkeypatch)
    (notice,) = await notices_from()
    assert "threes download voice" in notice


async def test_with_a_damaged_voice(monkeypatch):
    plug_in(monkeypatch)
    VOICES.path.mkdir(parents=True)
    (notice,) = await notices_from()
    assert f"Delete {VOICES.path}" in notice


async def test_with_no_loudspeaker(monkeypatch):
    need_extra()
    import miniaudio

    def unplugged(**options):
        raise miniaudio.MiniaudioError

    monkeypatch.setattr(miniaudio, "PlaybackDevice", unplugged)
    VOICES.path.mkdir(parents=True)
    (notice,) = await notices_from()
    assert "no loudspeaker" in notice


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (failure(401, f"bad key {KEY}"), "answered 401"),
        (failure(500), "answered 500"),
        ((200, b"<html>", {"content-type": "text/html"}), "sent something else"),
        ((200, {"error": "no"}, {}), "sent something else"),
        (None, "took too long"),
    ],
)
async def test_a_provider_that_fails_is_named(monkeypatch, reply, cause):
    plug_in(monkeypatch)
    monkeypatch.setattr("companion.speech.transcriber.holds_speech", lambda clip: True)
    with model_server(reply) as server:
        settings = server.settings | {"speech_model": "tts", "transcription_model": "ears"}
        settings["timeout"] = 10 if reply else 0.2
        (notice,) = await notices_from(**settings)
        backends = SpeechBackends(Settings(**settings))
        with pytest.raises(Problem, match=f"transcription server.*{cause}"):
            await backends.transcribe(SILENCE, CAST)
        await backends.close()
    assert (cause in notice, KEY in notice) == (True, False)


async def test_the_key_does_not_go_to_another_server(monkeypatch):
    plug_in(monkeypatch)
    keys = []
    with serving(lambda request: keys.append(request.headers["authorization"]) or failure(404)) as url:
        await notices_from(base_url="http://localhost:9/v1", api_key=KEY, audio_url=url, speech_model="tts")
    assert keys == ["Bearer none"]


@pytest.mark.parametrize("samples", [b"", bytes(64_000), bytes(random.Random(0).choices(range(3), k=64_000))], ids=len)
async def test_silence_or_hiss_is_not_sent_to_a_transcriber(samples):
    need_extra()
    with model_server((200, {"text": "Thank you for watching."}, {})) as server:
        backends = SpeechBackends(Settings(**server.settings, transcription_model="ears"))
        assert (await backends.transcribe(Clip(samples, 16_000), CAST), server.requests) == ("", [])


@pytest.mark.parametrize(
    ("model", "field"), [("gpt-transcribe", b'"languages[]"'), ("whisper-large-v3", b'"language"')]
)
async def test_the_language_is_named_as_the_model_wants_it(monkeypatch, model, field):
    need_extra()
    monkeypatch.setattr("companion.speech.transcriber.holds_speech", lambda clip: True)
    with model_server((200, {"text": "I was out."}, {})) as server:
        backends = SpeechBackends(Settings(**server.settings, transcription_model=model))
        assert await backends.transcribe(SILENCE, CAST) == "I was out."
        await backends.close()
    assert (field in server.chats[0], server.chats[0].count(b'name="language')) == (True, 1)
