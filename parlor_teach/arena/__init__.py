"""Pictures of results."""

from parlor_teach.arena.charts import rate_chart, table_picture

__all__ = ["rate_chart", "table_picture"]
