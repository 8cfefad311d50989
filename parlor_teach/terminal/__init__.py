"""The games on a terminal screen, one module a game."""
