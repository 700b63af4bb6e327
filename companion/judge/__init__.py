"""How funny a line is, and whether it gets a laugh."""

import os

# Or onnxruntime reports to its makers as it is imported, and stores an id for the machine.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
