"""Fits companion/judge/weights/scene.npz, on the scorer's frozen layers. It takes about three minutes."""

import argparse
import re
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from companion.judge import encoder
from companion.judge.relevance import grams, last_round, relevance_features, round_features, sense_of
from companion.threes.coach.endings import TURNS, ending_features
from companion.threes.story.theory import unbracketed
from engine.text.lexicon.grammar import NEGATIONS
from engine.text.sentences import split_sentences
from engine.text.tokens import tokenize
from prompts import load
from training.laughs import written
from training.laughs.rated import rated

Pair = tuple[str, str]  # a reply, and what was heard
_LINES = Path(__file__).with_name("lines")
_RANK, _RIDGE = 16, 0.2
_RARE, _SLIGHT = 8, 0.05  # runs of words that are rarer, or weigh less, are left out


def offers(mark: str) -> Iterator[Pair]:
    """A block is what was heard (>), then replies that accept it (+), block it (x) or pass it by (~)."""
    for path in sorted(_LINES.glob("offers-*.txt")):
        for block in f"\n{path.read_text(encoding='utf-8')}".split("\n> ")[1:]:
            heard, *rows = block.splitlines()
            yield from ((row[2:], heard) for row in rows if row.startswith(f"{mark} "))


def written_answers(data: Any) -> Iterator[Pair]:
    """The AI Suspects' answers to the plots' questions, by their first two sentences."""
    if isinstance(data, dict) and "answers" in data:
        asked = [*data.get("questions", ()), data.get("question", "")]
        for at, answer in enumerate(data["answers"]):
            opening = " ".join(split_sentences(answer)[: 1 + at % 2])
            yield re.sub(r"\{\w+\}", "it", unbracketed(opening)), re.sub(r"\{\w+\}", "it", asked[0])
    elif isinstance(data, list | dict):
        for inner in data.values() if isinstance(data, dict) else data:
            yield from written_answers(inner)


def fit_relevance(pairs: Sequence[Pair]) -> dict[str, Any]:
    """Canonical correlation on three quarters of the lines that were heard, and a regression on the rest."""
    held = [pair for pair in pairs if zlib.crc32(pair[1].encode()) % 4 == 0]
    rest = [pair for pair in pairs if zlib.crc32(pair[1].encode()) % 4]
    reply, heard = (np.array([sense_of(each).manner for each in side]) for side in zip(*rest, strict=True))
    white_heard, white_reply = _whitening(heard), _whitening(reply)
    cross = ((heard - heard.mean(0)) @ white_heard).T @ ((reply - reply.mean(0)) @ white_reply) / len(rest)
    left, strength, right = np.linalg.svd(cross)
    projections = {
        "heard": white_heard @ left[:, :_RANK] * strength[:_RANK],
        "reply": white_reply @ right[:_RANK].T,
        "heard mean": heard.mean(0),
        "reply mean": reply.mean(0),
    }
    moved = [(text, held[(at + 41) % len(held)][1]) for at, (text, _) in enumerate(held)]
    features = [relevance_features(*pair, projections) for pair in (*held, *moved)]
    model = LogisticRegression(C=10, max_iter=1000).fit(features, [True] * len(held) + [False] * len(moved))
    return projections | {"relevance": np.append(model.coef_, model.intercept_)}


def fit_denial(blocks: Sequence[Pair], others: Sequence[Pair]) -> dict[str, Any]:
    found = [grams(*pair) for pair in (*blocks, *others)]
    kept = sorted(gram for gram, count in Counter(gram for each in found for gram in each).items() if count >= _RARE)
    for _ in range(2):
        seen = CountVectorizer(analyzer=list, vocabulary=kept).transform(found)
        model = LogisticRegression(C=0.25, max_iter=1000).fit(seen, [True] * len(blocks) + [False] * len(others))
        weights = dict(zip(kept, model.coef_[0], strict=True))
        kept = [gram for gram in kept if abs(weights[gram]) >= _SLIGHT]
    names = np.frombuffer("\n".join(["", *kept]).encode(), np.uint8)
    return {"grams": names, "denial": np.array([*model.intercept_, *(weights[gram] for gram in kept)])}


def fit_classes(features: Any, labels: Sequence[object], favoured: int = 0) -> Any:
    """The first `favoured` features are held back less."""
    mean, spread = np.mean(features, 0), np.std(features, 0)
    spread[:favoured] /= 10
    model = LogisticRegression(C=0.01, max_iter=1000).fit((features - mean) / spread, labels)
    weights = model.coef_.T / spread[:, None]
    return np.vstack([weights, model.intercept_ - mean @ weights]).squeeze()


def _whitening(rows: Any) -> Any:
    covariance = np.cov(rows.T)
    spread, axes = np.linalg.eigh(covariance + _RIDGE * covariance.diagonal().mean() * np.eye(len(covariance)))
    return axes / np.sqrt(spread)


def _stored(arrays: dict[str, Any]) -> dict[str, Any]:
    """The large ones as whole numbers, each column with its scale."""
    stored = {name: each if name == "grams" else each.astype(np.float16) for name, each in arrays.items()}
    for name in ("heard", "reply", "denial"):
        scale = np.abs(arrays[name]).max(0) / 100
        stored |= {name: np.round(arrays[name] / scale).astype(np.int8), f"{name} scale": scale.astype(np.float32)}
    return stored


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ratings", type=Path, help="the folder of public ratings")
    folder = parser.parse_args().ratings
    encoder.sense = cache(encoder.sense.__wrapped__)
    rounds, script = written.rounds("rounds"), rated(folder, "dialogue", "train")
    answers = [(text, " ".join(each.context)) for each in rounds for text in (*each.funny, *each.flat)]
    turns = [(each.text, " ".join(each.context[-2:])) for each in script]
    talk = [pair for pair in turns if min(len(each.split()) for each in pair) > 4]
    jokes = [(each.funny[0], " ".join(each.context)) for each in rounds if each.funny]

    packs = sorted(f"packs/{path.stem}" for path in Path(load.__file__).parent.glob("data/packs/*.toml"))
    plots = [*written_answers([load.read(name) for name in ("crimes", "deck", *packs)])]
    flat = [(text, " ".join(each.context)) for each in rounds for text in each.flat[:1]]
    plain = [pair for pair in (*flat, *plots[::3]) if NEGATIONS.isdisjoint(word.text for word in tokenize(pair[0]))]
    # Or to reuse the offer's words would itself look like a denial, since the written blocks do it most.
    plain += [(text, f"{heard} {' '.join(text.split()[:3])}") for text, heard in (*offers("+"), *plain)][::3]
    asked = {(heard,) for _, heard in (*offers("+"), *plots[::8]) if "?" in heard}
    in_a_round = sorted({each.context[:size] for each in rounds for size in (1, 3)} | asked)
    elsewhere = sorted({each.context for each in script[::2] if each.context})
    settings = [round_features(last_round(each)) for each in (*in_a_round, *elsewhere)]
    endings = [row.split("|", 1) for row in (_LINES / "endings.txt").read_text(encoding="utf-8").splitlines()]
    arrays = {
        **fit_relevance([*offers("+"), *answers, *plots, *talk]),
        **fit_denial([*offers("x")], [*offers("+"), *offers("~"), *jokes, *plain]),
        "round": fit_classes(settings, [True] * len(in_a_round) + [False] * len(elsewhere)),
        "ending": fit_classes(
            [ending_features(text) for _, text in endings], [TURNS.index(k) for k, _ in endings], favoured=2
        ),
    }
    np.savez_compressed(encoder.WEIGHTS / "scene.npz", **_stored(arrays))


if __name__ == "__main__":
    main()
