import subprocess
import sys

from parlor_teach.storage.records import records_file

PASS = ("start-predict", "prediction = 20")


def after_a_restart():
    code = "from parlor_teach import progress; progress()"
    return subprocess.check_output([sys.executable, "-X", "utf8", "-c", code], encoding="utf-8")


def test_only_passes_count_and_they_survive_a_restart(notebook):
    notebook.answer(*PASS)
    notebook.answer(*PASS)
    notebook.answer("start-name", "player_name = 3")
    assert "00 Start here  1/3  ○ ✓ ○" in notebook.run("progress()").text
    assert "00 Start here  1/3  ○ ✓ ○" in after_a_restart()


def test_format_1_opens_whole(notebook):
    records_file("progress").parent.mkdir(parents=True)
    records_file("progress").write_bytes(
        b'\n{"version": 1, "exercise": "start-name", "passed_at": "2026-12-25T12:00:00+00:00"}\n'
        b'\n{"version": 1, "exercise": "start-rounds", "passed_at": "2026-12-25T12:05:00+00:00"}\n'
    )
    assert "2/3  ✓ ○ ✓" in notebook.run("progress()").text


def test_a_torn_line_is_skipped_with_a_notice(notebook):
    notebook.answer(*PASS)
    with records_file("progress").open("a", encoding="utf-8") as file:
        file.write('{"version": 1, "exer')
    shown = after_a_restart()
    assert "1/3" in shown
    assert "1 damaged line" in shown


def test_a_folder_that_cannot_be_written_costs_only_the_record(notebook, course_folder):
    course_folder.touch()  # a file in the folder's place stops even an administrator
    verdict = notebook.answer(*PASS).text
    assert verdict.startswith("✓")
    assert "could not be saved" in verdict
    assert "1/3" in notebook.run("progress()").text


def test_running_the_solutions_earns_nothing(notebook, course_folder):
    notebook.run("start(record=False)")
    assert notebook.answer(*PASS).text.startswith("✓")
    assert not course_folder.exists()
