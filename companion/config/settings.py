"""Settings: flags outrank the environment, which outranks config.toml."""

from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from companion.config.embedded_model import ASK, FORMS, NONE, as_typed, is_gguf_name, names_a_model
from companion.config.migrations import VERSION, upgrade
from companion.config.providers import OPENAI, same_server
from companion.config.style import ANY_CASE, Audience, Length, Rating, Style, Topics
from companion.files import home
from companion.files.atomic import atomic_write
from companion.files.toml import TomlFile, read_toml
from companion.problems import Problem, first_fault
from prompts.personas import PersonaKey


def _embedded(text: str) -> str:
    if text not in (ASK, NONE) and not names_a_model(text):
        raise ValueError(f"it should be standard, none, {FORMS}")
    return text


def _web_address(url: str) -> str:
    parts = urlsplit(url := url.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("it should look like http://localhost:11434/v1")
    return url


def sendable_key(text: str) -> str:
    if not (text.isascii() and text.isprintable()):
        raise ValueError("it holds a character that no key has; paste it again")
    return text


def _sendable(key: SecretStr) -> SecretStr:
    return SecretStr(sendable_key(key.get_secret_value().strip()))


WebAddress = Annotated[str, AfterValidator(_web_address)]
Dollars = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)

    base_url: WebAddress | None = None
    model: str | None = None
    api_key: Annotated[SecretStr, AfterValidator(_sendable)] | None = None  # for `address` alone
    timeout: float = Field(30, gt=0, le=3600)
    context_tokens: int = Field(4096, ge=1024)
    no_model: bool = False
    embedded: Annotated[str, AfterValidator(_embedded)] | None = None  # None until the first run has asked
    prefer_embedded: bool = False  # even though config.toml has a key or a model
    token_cap: int | None = Field(None, ge=0)
    cost_cap: Dollars | None = None
    price_in: Dollars | None = None
    price_out: Dollars | None = None
    persona: Annotated[PersonaKey, ANY_CASE] = "graves"
    rating: Annotated[Rating, ANY_CASE] = "teen"
    avoid: Topics = ()
    audience: Annotated[Audience, ANY_CASE] = "fair"
    judge: Annotated[Literal["auto", "local", "model", "blend"], ANY_CASE] = "auto"
    pack: str | None = None  # a name or a path
    voice: bool = False
    speech_model: str | None = None
    transcription_model: str | None = None
    audio_url: WebAddress | None = None
    theme: str = "threes-dark"

    @property
    def uses_embedded(self) -> bool:
        return not (self.no_model or self.base_url)

    @property
    def address(self) -> str:
        """The server to ask, unless the embedded model or the written deck plays."""
        return self.base_url or OPENAI.base_url

    @property
    def rates(self) -> tuple[float, float] | None:
        if self.price_in is None and self.price_out is None:
            return None
        return self.price_in or 0, self.price_out or 0

    def style(self, length: Length = "standard") -> Style:
        return Style(length=length, persona=self.persona, rating=self.rating, avoid=self.avoid, audience=self.audience)

    def changed(self, **changes: object) -> "Settings":
        """None puts a key back to its default. Raises ValidationError."""
        merged = self.model_dump(exclude_unset=True) | changes
        return Settings(**{name: value for name, value in merged.items() if value is not None})


class _Environment(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="OPENAI_", env_ignore_empty=True)

    base_url: str | None = None
    api_key: str | None = None


def read_config() -> TomlFile | None:
    return read_toml(home.config_file(), VERSION)


def load_settings(**flags: object) -> Settings:
    """`base_url` is set only if the user has chosen a server."""
    stored, environment = _stored_settings(), _Environment()
    given = {name: value for name, value in flags.items() if value is not None}
    exported = _with(stored, "OPENAI_BASE_URL", base_url=environment.base_url or stored.base_url)
    settings = _with(exported, "The command line", **given)
    named = "model" in given or bool(stored.model and not stored.prefer_embedded)
    server_chosen = stored.base_url or "base_url" in given or (environment.base_url and not stored.embedded)
    if "model" in given and is_gguf_name(settings.model or "") and not server_chosen:
        audio_url = stored.audio_url or settings.base_url
        settings = settings.changed(
            embedded=as_typed(str(given["model"])), model=None, base_url=None, audio_url=audio_url
        )
    elif environment.base_url and not (named or server_chosen):
        # The variable may be some other program's, and does not undo a choice of the embedded model or the deck.
        settings = settings.changed(base_url=None, audio_url=stored.audio_url or settings.base_url)
    elif not settings.base_url:
        keyed = stored.api_key and not stored.prefer_embedded
        if keyed or (named and (stored.api_key or environment.api_key)):
            settings = settings.changed(base_url=OPENAI.base_url)
    outranked = environment.api_key and not stored.base_url
    if outranked or not same_server(settings.address, stored.address):
        return settings.changed(api_key=None)
    return settings


def _stored_settings() -> Settings:
    if not (file := read_config()):
        return Settings()
    upgrade(file.fields, file.version)
    return file.read_as(Settings, {key: value for key, value in file.fields.items() if value != ""})


def _with(settings: Settings, source: str, **changes: object) -> Settings:
    try:
        return settings.changed(**changes)
    except ValidationError as error:
        raise Problem(f"{source}: {first_fault(error)}") from None


def remember(**changes: object) -> None:
    """Changes these keys in config.toml and keeps the rest, comments included. None removes a key."""
    import tomlkit

    file, path = read_config(), home.config_file().resolve()
    document = tomlkit.parse(file.text if file else "")
    upgrade(document, file.version if file else VERSION)
    address = changes.get("base_url")
    if address and not same_server(str(address), document.get("base_url") or OPENAI.base_url):
        changes.setdefault("api_key", None)  # it was stored for the old server
    for name, value in {"version": VERSION, **changes}.items():
        if value is None:
            document.pop(name, None)
        else:
            document[name] = value
    with atomic_write(path, private=True) as draft:  # it may hold a key
        draft.write_bytes(tomlkit.dumps(document).encode())
