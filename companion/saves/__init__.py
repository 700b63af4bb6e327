"""The log on disk, its migrations and the library."""
