"""Checks, verdicts, help on errors, progress, and the learner's own games."""

from parlor_teach.tutor.checking import check
from parlor_teach.tutor.course_map import progress
from parlor_teach.tutor.own_game.my import my
from parlor_teach.tutor.own_game.picture import my_pieces
from parlor_teach.tutor.own_game.program_files import my_program
from parlor_teach.tutor.runs.watching import watch
from parlor_teach.tutor.saving import save_cell
from parlor_teach.tutor.session import start

__all__ = ["check", "my", "my_pieces", "my_program", "progress", "save_cell", "start", "watch"]
