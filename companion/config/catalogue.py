"""The models that Threes can download and run by itself."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from companion.files import home


class File(NamedTuple):
    """As it is published."""

    name: str
    size: int
    sha256: str | None


@dataclass(frozen=True)
class DownloadSource:
    repo: str
    revision: str
    files: tuple[File, ...]
    converted_size: int = 0  # if the files have to be converted

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)


@dataclass(frozen=True)
class Model:
    key: str  # as `threes download` and the `embedded` setting name it
    name: str
    sources: tuple[DownloadSource, ...] = ()  # none for a hub name, which is looked up, or for a user's own file
    stored_as: str = ""  # in the models folder
    own_file: Path | None = None  # used where it is, and never changed

    @property
    def path(self) -> Path:
        return self.own_file or home.models_folder() / self.stored_as

    @property
    def installed(self) -> bool:
        return os.path.exists(self.path)

    @property
    def status(self) -> str:
        sizes = " or ".join(in_units(source.size) for source in self.sources)
        return "installed" if self.installed else f"a {sizes} download"


def in_units(size: int) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"


_GGUF = DownloadSource(
    "ggml-org/SmolLM3-3B-GGUF",
    "4965cb60b150737b68a0408c36aeefb65078f894",
    (File("SmolLM3-Q4_K_M.gguf", 1_915_305_312, "8334b850b7bd46238c16b0c550df2138f0889bf433809008cc17a8b05761863e"),),
)
_WEIGHTS = DownloadSource(
    "HuggingFaceTB/SmolLM3-3B",
    "fcdab600285a1a9288ed2b08a38e2499bb9cca79",
    (
        File("config.json", 1915, "c72b1031274ff4626e434d0019e88e95a767460135db9ee492eb80652b786af1"),
        File("chat_template.jinja", 5572, "a67c8ce5792ac7cabbdd2c00d55bcea8e5f634408502ac27473e5a02366cab39"),
        File("tokenizer.json", 17_208_819, "7b6a500b662a34eb3f0374db856ba4ad7de4c81040571d78dc0d357238930005"),
        File("tokenizer_config.json", 50_387, "59a64b39f05ee0acf7479bbccf99a44d9e481c1a4a494eb03838ae3c35eb29be"),
        File(
            "model-00001-of-00002.safetensors",
            4_966_315_264,
            "e5eed4113a925264c33e3cdf76cd9f547c06a207ef2270914a7274a2bf685ffd",
        ),
        File(
            "model-00002-of-00002.safetensors",
            1_183_919_744,
            "6c3ad90646457295723e4da5ee8afac47006e20407b122df5174693dd8d68a43",
        ),
    ),
    converted_size=1_869_434_016,
)
STANDARD = Model("standard", "SmolLM3-3B", (_GGUF, _WEIGHTS), "SmolLM3-3B.gguf")
BOTH_SIZES = (
    f"{STANDARD.name} is {in_units(_GGUF.size)}. If the hub refuses that file, Threes downloads the maker's "
    f"{in_units(_WEIGHTS.size)} and converts it, which takes {in_units(_WEIGHTS.size + _WEIGHTS.converted_size)} "
    "of disk for a while."
)
QWEN_FILE = "Qwen3-4B-Instruct-2507.gguf"  # the standard model before SmolLM3-3B

_JOHN = "en/en_US/john/medium/en_US-john-medium.onnx"
_LJ = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
_CORI = "en/en_GB/cori/high/en_GB-cori-high.onnx"
_PIPER = DownloadSource(
    "rhasspy/piper-voices",
    "787e2bde51f316fdd6727dbe37b765f37c766413",
    (
        File(_JOHN, 63_531_379, "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988"),
        File(f"{_JOHN}.json", 4965, "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a"),
        File(_LJ, 63_531_379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"),
        File(f"{_LJ}.json", 4972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"),
        File(_CORI, 114_219_352, "470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903"),
        File(f"{_CORI}.json", 4963, "9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec"),
    ),
)
_WHISPER = DownloadSource(
    "openai/whisper-base.en",
    "911407f4214e0e1d82085af863093ec0b66f9cd6",
    (
        File("config.json", 1937, "160c1df40a60d4ef5a6014d536fd845c33aabfd1f318458ac7f87cfe91ebbe76"),
        File("generation_config.json", 1531, "c5750f05d94777579e00ce26ef65e5d87c108439f90e3ac519df2587b9d5d41f"),
        File("tokenizer.json", 2_405_679, "5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0"),
        File("model.safetensors", 290_401_888, "d4dd5542fd6a1d35639e21384238f3bfe6c557c849d392b5905d33ee29e71db5"),
    ),
    converted_size=150_000_000,  # at most
)
VOICES = Model("voices", "piper-voices", (_PIPER,), "piper-voices")
WHISPER = Model("whisper", "whisper-base-en", (_WHISPER,), "whisper-base-en")
SPEECH = {model.key: model for model in (VOICES, WHISPER)}
