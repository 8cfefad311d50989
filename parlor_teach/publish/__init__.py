"""From the lessons' source to notebooks, and from there to a learner's own copy."""

from importlib import resources
from pathlib import Path

from parlor_teach.text.failure import Failure


class PublishError(Failure):
    pass


def notebooks_folder() -> Path:
    return Path(str(resources.files("parlor_teach.notebooks")))
