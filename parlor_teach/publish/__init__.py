"""From the lessons' source to notebooks, and from there to a learner's own copy."""

from importlib import resources
from pathlib import Path


class PublishError(Exception):
    """Its message is all that the person at the command line needs to see."""


def notebooks_folder() -> Path:
    return Path(str(resources.files("parlor_teach.notebooks")))
