"""Larger, frozen encoders grade captions for the scorer. Tuned on so few labels alone, it learns them by heart."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModel, AutoTokenizer

Array = NDArray[np.float32]
_TEACHERS = ("FacebookAI/roberta-base", "FacebookAI/roberta-large")


def ridge(features: Array, targets: Array, weights: Array, penalty: float) -> tuple[Array, float]:
    """Coefficients and intercept, for features of any scale."""
    mean, spread = features.mean(0), (features.std(0) + 1e-6) * features.shape[1] ** 0.5
    scaled, middle = (features - mean) / spread, np.average(targets, weights=weights)
    weighted = scaled.T * weights
    solved = np.linalg.solve(weighted @ scaled + penalty * np.eye(len(mean)), weighted @ (targets - middle)) / spread
    return solved.astype(np.float32), float(middle - mean @ solved)


def grades(texts: Sequence[str], labels: Array, weights: Array, cache: Path) -> Array:
    """About -1 to 1 for every caption, learnt from those that have weight."""
    graded = []
    for name in _TEACHERS:
        features = _features(name, texts, cache / f"{name.split('/')[1]}.npz")
        slope, intercept = ridge(features, labels, weights, 8)
        graded.append(features @ slope + intercept)
    return np.asarray(np.mean(graded, axis=0), np.float32)


def _features(name: str, texts: Sequence[str], cache: Path) -> Array:
    known: dict[str, Array] = {}
    if cache.exists():
        with np.load(cache) as stored:
            known = dict(zip(stored["texts"].tolist(), stored["features"], strict=True))
    if new := sorted(set(texts) - known.keys(), key=lambda text: (len(text), text)):
        tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name).eval()
        for at in range(0, len(new), 96):
            batch = tokenizer(new[at : at + 96], padding=True, return_tensors="pt")
            with torch.no_grad():
                layers = model(**batch, output_hidden_states=True).hidden_states
            mask, depth = batch["attention_mask"][..., None], len(layers) - 1
            tapped = torch.cat([layers[depth * quarter // 4] for quarter in (2, 3, 4)], -1)
            known |= zip(new[at : at + 96], ((tapped * mask).sum(1) / mask.sum(1)).numpy(), strict=True)
        np.savez(cache, texts=list(known), features=list(known.values()))
    return np.stack([known[text] for text in texts])
