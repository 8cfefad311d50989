"""A learner's notebook, changed so that it gives hints and no model answers."""

import json

from parlor_teach.publish.fingerprints import NO_ANSWERS
from parlor_teach.storage.lesson_files import LessonFile
from parlor_teach.text.translation import _


def hides_answers(file: LessonFile) -> bool:
    set_up = (each for each in file.cells if "setup" in each["metadata"].get("tags", ()))
    return any(NO_ANSWERS in "".join(each["source"]) for each in set_up)


def without_answers(content: bytes) -> bytes:
    """The choice goes in the notebook, so that it holds when one file is handed out alone."""
    notebook = json.loads(content)
    for cell in notebook["cells"]:
        tags = cell["metadata"].get("tags", [])
        if "setup" in tags:
            cell["source"][-1] = cell["source"][-1].removesuffix(")") + f"{NO_ANSWERS})"
        elif "answers" in tags:
            cell["source"] = [_("This copy leaves out our code. Your teacher can show it to you.")]
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode("utf-8")
