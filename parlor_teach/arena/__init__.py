"""Tournaments, a learner's own record, and pictures of results."""

from parlor_teach.arena.charts import rate_chart, table_picture
from parlor_teach.arena.ladders import ladder
from parlor_teach.arena.own_record import my_games, my_record
from parlor_teach.arena.tournaments import tournament

__all__ = ["ladder", "my_games", "my_record", "rate_chart", "table_picture", "tournament"]
