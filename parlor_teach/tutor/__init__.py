"""Checks, verdicts, help on errors, and progress."""

from parlor_teach.tutor.checking import check
from parlor_teach.tutor.course_map import progress
from parlor_teach.tutor.saving import save_cell
from parlor_teach.tutor.session import start

__all__ = ["check", "progress", "save_cell", "start"]
