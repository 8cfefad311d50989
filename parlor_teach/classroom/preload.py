"""Loaded once, before processes are forked from it, so that each hand-in starts at once."""

from parlor_teach import arena, boards, network
from parlor_teach.classroom import entries, marking
from parlor_teach.judging.course import shipped

__all__ = ["arena", "boards", "entries", "marking", "network"]

shipped()
