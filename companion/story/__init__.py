"""What both games use to understand a line and to choose the next one."""
