"""The coach's pages, the drills and `threes stats`."""
