"""Fits the local laugh scorer. docs/training.md has the command."""

import companion.judge  # noqa: F401  (it turns off onnxruntime's telemetry, which must come first)
