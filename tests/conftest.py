import pytest
import tiktoken


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps each test away from the user's files and keys, and from the network."""

    def offline(name):
        raise OSError("offline")

    monkeypatch.setenv("THREES_HOME", str(tmp_path))
    monkeypatch.setenv("TIKTOKEN_CACHE_DIR", str(tmp_path))
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "THREES_API_KEY", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("tui.screens.type_ahead.NUMBER_PAUSE", 0.05)
    monkeypatch.setattr(tiktoken, "get_encoding", offline)
    return tmp_path
