"""The set-up that a lesson's first cell does."""

from IPython.core.getipython import get_ipython

from parlor_teach.guard.running import watch_cells
from parlor_teach.storage.records import keep_records
from parlor_teach.text.code_text import translate_ready
from parlor_teach.text.translation import _, ask_for_language
from parlor_teach.tutor.error_help import help_after_cell
from parlor_teach.tutor.verdict import show_answers
from parlor_teach.tutor.wide_text import straighten_panels


def start(language: str = "en", *, record: bool = True, answers: bool = True) -> None:
    """Get a notebook ready. With `record=False`, stored records are neither read nor written."""
    _code, notice = ask_for_language(language)
    translate_ready()
    keep_records(record)
    show_answers(answers)
    watch_cells()
    straighten_panels()
    offer_error_help()
    if notice:
        print(notice)
    print(_("Ready."))


def offer_error_help() -> None:
    shell = get_ipython()
    if shell and help_after_cell not in shell.events.callbacks["post_run_cell"]:
        shell.events.register("post_run_cell", help_after_cell)
