"""The screens of Threes."""
