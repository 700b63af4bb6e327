"""A loudspeaker and a microphone that are not the tester's own, and the installed speech models."""

import asyncio
from types import SimpleNamespace

import pytest

from companion.config.catalogue import SPEECH

INSTALLED = {key: model.path for key, model in SPEECH.items()}  # before the tests move THREES_HOME


def need_extra():
    for module in ("miniaudio", "piper", "faster_whisper"):
        pytest.importorskip(module, reason="needs the voice extra")


def install_speech_models():
    for key, model in SPEECH.items():
        assert INSTALLED[key].is_dir(), "Run `threes download voice` first."
        model.path.parent.mkdir(exist_ok=True)
        model.path.symlink_to(INSTALLED[key])


def plug_in(monkeypatch):
    """The loudspeaker plays until `room.playing` is cleared. The microphone hears `room.heard`."""
    need_extra()
    room = SimpleNamespace(played=[], playing=False, heard=None, listening=False)

    class Loudspeaker:
        playing = property(lambda self: room.playing)

        def play(self, clip):
            room.played.append(clip)
            room.playing = True

        def stop(self):
            room.playing = False

        close = stop

    class Recording:
        def __init__(self):
            room.listening = True

        def stop(self):
            room.listening = False
            return room.heard

    monkeypatch.setattr("companion.speech.devices.Loudspeaker", Loudspeaker)
    monkeypatch.setattr("companion.speech.devices.Recording", Recording)
    return room


async def eventually(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)
