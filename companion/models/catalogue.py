"""The models that Threes can download and run by itself."""

from dataclasses import dataclass
from pathlib import Path

from companion import home


@dataclass(frozen=True)
class Model:
    key: str
    name: str
    repo: str
    files: tuple[str, ...]  # one GGUF, or the files that one is converted from
    size: int

    @property
    def path(self) -> Path:
        return home.models_folder() / f"{self.name}.gguf"

    @property
    def installed(self) -> bool:
        return self.path.is_file()

    @property
    def download_size(self) -> str:
        return f"{self.size / 1e9:.1f} GB" if self.size >= 1e9 else f"{self.size / 1e6:.0f} MB"


STANDARD = Model(
    "standard",
    "Qwen3-4B-Instruct-2507",
    "unsloth/Qwen3-4B-Instruct-2507-GGUF",
    ("Qwen3-4B-Instruct-2507-Q4_K_M.gguf",),
    2_497_281_120,
)
SMALL = Model(
    "small",
    "SmolLM2-360M-Instruct",
    "HuggingFaceTB/SmolLM2-360M-Instruct",
    ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"),
    725_784_078,
)
MODELS = {model.key: model for model in (STANDARD, SMALL)}
