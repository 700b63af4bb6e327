"""Whether a third answer gets a laugh."""
