"""A learner's notebook, changed so that it gives hints and no model answers."""

import json

from parlor_teach.text.translation import _


def without_answers(content: bytes) -> bytes:
    """The choice goes in the notebook, so that it holds when one file is handed out alone."""
    notebook = json.loads(content)
    for cell in notebook["cells"]:
        tags = cell["metadata"].get("tags", [])
        if "setup" in tags:
            cell["source"][-1] = cell["source"][-1].removesuffix(")") + ", answers=False)"
        elif "answers" in tags:
            cell["source"] = [_("This copy leaves out our code. Your teacher can show it to you.")]
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode("utf-8")
