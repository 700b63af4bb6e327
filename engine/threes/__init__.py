"""The rules of Threes."""
