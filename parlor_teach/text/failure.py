"""The kind of error that is nobody's bug."""


class Failure(Exception):
    """Its message is all that the person needs to see."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]  # IPython shows this in place of a traceback
