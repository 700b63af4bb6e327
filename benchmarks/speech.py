"""The round trip from speech to text, on the real models: how often the count survives, and how long it takes.

python -m benchmarks.speech FOLDER [--lines N]

Each line is spoken into WAV files in FOLDER, which are then transcribed. To measure people instead, put their
recordings there, as `COUNT-anything.wav`, and pass --recorded.
"""

import argparse
import asyncio
import itertools
import json
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

import numpy as np
from numpy.typing import NDArray

from benchmarks.laughs import CASES, share
from companion.config.settings import Settings
from companion.speech.backends import SpeechBackends
from companion.speech.clip import HEARING_RATE, Clip
from companion.speech.profiles import VOICE_PROFILES
from engine.text.sentences import count_sentences, split_sentences
from prompts.load import STOCK_NAMES

_CHATTER = 10  # decibels under the speaker
Samples = NDArray[np.float64]


def _samples(clip: Clip) -> Samples:
    return np.frombuffer(clip.at(HEARING_RATE).samples, np.int16).astype(np.float64)


def _trimmed(samples: Samples) -> Samples:
    loud = np.flatnonzero(np.abs(samples) > 600)
    return samples[loud[0] : loud[-1]] if len(loud) > 1 else samples


async def record(backends: SpeechBackends, folder: Path, lines: int) -> None:
    """Only lines that the referee counts rightly as written, so that what is lost is the round trip's doing."""
    cases = [json.loads(line) for line in (CASES / "sentences.jsonl").read_bytes().splitlines()]
    texts = [split_sentences(case["text"]) for case in cases if case["counts"] == [count_sentences(case["text"]).best]]
    await backends.warm_up(list(VOICE_PROFILES))
    waits, earlier = defaultdict(list), list[Samples]()
    for number, (part, sentences) in enumerate(
        zip(itertools.cycle(VOICE_PROFILES), [each for each in texts if 0 < len(each) < 7][:lines])
    ):
        said = []
        for sentence in sentences:
            began = time.perf_counter()
            clip = await backends.speak(part, sentence)
            waits[VOICE_PROFILES[part].piper].append(time.perf_counter() - began)
            said.append(_samples(clip))
        clear = np.concatenate(said)
        room = sum((np.resize(each[::-1], len(clear)) for each in earlier[-3:]), np.zeros(len(clear)))
        takes = {
            "with pauses": clear,
            "with no pauses": np.concatenate([_trimmed(each) for each in said]),
            "over chatter": clear + room * clear.std() / (room.std() or 1) / 10 ** (_CHATTER / 20),
        }
        earlier.append(clear)
        for manner, samples in takes.items():
            (folder / manner).mkdir(parents=True, exist_ok=True)
            clip = Clip(samples.clip(-32767, 32767).astype(np.int16).tobytes(), HEARING_RATE)
            (folder / manner / f"{len(sentences)}-{number}.wav").write_bytes(clip.wav)
    for voice, times in waits.items():
        print(f"{voice}: a sentence is ready in a median of {median(times):.2f} s", flush=True)


async def transcribe(backends: SpeechBackends, folder: Path) -> None:
    await backends.warm_up_transcriber()
    heard, waits = [], []
    for path in sorted(folder.glob("*.wav")):
        clip, began = Clip.decode(path.read_bytes(), HEARING_RATE), time.perf_counter()
        text = await backends.transcribe(clip, STOCK_NAMES)
        waits.append(time.perf_counter() - began)
        said = int(path.name.partition("-")[0])
        heard.append((said, said in count_sentences(text, STOCK_NAMES).accepted))
    for name, counts in (("all", range(1, 7)), ("1", [1]), ("2", [2]), ("3", [3]), ("4 to 6", [4, 5, 6])):
        if group := [kept for said, kept in heard if said in counts]:
            print(f"{folder.name}, {name}: the count survives in {share(sum(group), len(group))}")
    print(f"{folder.name}: a draft is ready in a median of {median(waits):.2f} s", flush=True)


async def main(folder: Path, lines: int, recorded: bool) -> None:
    backends = SpeechBackends(Settings())
    if not recorded:
        await record(backends, folder, lines)
    for each in sorted({path.parent for path in folder.rglob("*.wav")}):
        await transcribe(backends, each)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("--lines", type=int, default=120)
    parser.add_argument("--recorded", action="store_true")
    given = parser.parse_args()
    asyncio.run(main(given.folder, given.lines, given.recorded))
