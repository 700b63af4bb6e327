"""The models that Threes can download and run by itself."""

from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from companion import home

TUNED = "+threes"  # ends the name of a model that is served with the Interrogator's adapter
WITH_SUSPECTS = "+suspects"  # comes before that if the Suspects' is loaded second, and switched off


class File(NamedTuple):
    """As it is published."""

    name: str
    size: int
    sha256: str | None = None  # only where we have had the file to check


@dataclass(frozen=True)
class Model:
    key: str
    name: str
    repo: str
    revision: str
    files: tuple[File, ...]
    adapters: tuple[str, ...] = ()  # in prompts/data
    suffix: str = ".gguf"  # none for a folder

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)

    @property
    def adapter_paths(self) -> list[Path]:
        return [Path(str(files("prompts").joinpath("data", name))) for name in self.adapters]

    @property
    def served_as(self) -> str:
        return self.name + (WITH_SUSPECTS + TUNED if self.adapters else "")

    @property
    def path(self) -> Path:
        return home.models_folder() / f"{self.name}{self.suffix}"

    @property
    def installed(self) -> bool:
        return self.path.exists()

    @property
    def status(self) -> str:
        return "installed" if self.installed else f"a {self.download_size} download"

    @property
    def download_size(self) -> str:
        return f"{self.size / 1e9:.1f} GB" if self.size >= 1e9 else f"{self.size / 1e6:.0f} MB"


STANDARD = Model(
    "standard",
    "Qwen3-4B-Instruct-2507",
    "unsloth/Qwen3-4B-Instruct-2507-GGUF",
    "main",
    (File("Qwen3-4B-Instruct-2507-Q4_K_M.gguf", 2_497_281_120),),
)
SMALL = Model(
    "small",
    "SmolLM2-360M-Instruct",
    "HuggingFaceTB/SmolLM2-360M-Instruct",
    "a10cc1512eabd3dde888204e902eca88bddb4951",
    (
        File("config.json", 846, "224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee"),
        File("tokenizer.json", 2_104_556, "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c"),
        File("tokenizer_config.json", 3764, "4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df"),
        File("model.safetensors", 723_674_912, "e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e"),
    ),
    ("interrogator-lora.gguf", "suspects-lora.gguf"),
)
MODELS = {model.key: model for model in (STANDARD, SMALL)}

_JOHN = "en/en_US/john/medium/en_US-john-medium.onnx"
_LJ = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
_CORI = "en/en_GB/cori/high/en_GB-cori-high.onnx"
VOICES = Model(
    "voices",
    "piper-voices",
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
    suffix="",
)
WHISPER = Model(
    "whisper",
    "whisper-base-en",
    "openai/whisper-base.en",
    "911407f4214e0e1d82085af863093ec0b66f9cd6",
    (
        File("config.json", 1937, "160c1df40a60d4ef5a6014d536fd845c33aabfd1f318458ac7f87cfe91ebbe76"),
        File("generation_config.json", 1531, "c5750f05d94777579e00ce26ef65e5d87c108439f90e3ac519df2587b9d5d41f"),
        File("tokenizer.json", 2_405_679, "5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0"),
        File("model.safetensors", 290_401_888, "d4dd5542fd6a1d35639e21384238f3bfe6c557c849d392b5905d33ee29e71db5"),
    ),
    suffix="",
)
SPEECH = {model.key: model for model in (VOICES, WHISPER)}
