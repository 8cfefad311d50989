"""Finds the slip in a wrong answer, mostly by mending a copy and judging that again."""
