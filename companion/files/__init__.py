"""Reading and writing files: the home folder, text, TOML, JSON Lines and atomic writes."""
