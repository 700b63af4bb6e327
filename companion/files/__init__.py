"""Reading and writing files: the home folder, text, TOML, JSON, append-only logs and atomic writes."""
