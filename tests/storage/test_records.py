import subprocess
import sys

from parlor_teach.storage import records


def test_the_course_folder_is_named_marked_or_at_home(tmp_path, monkeypatch, course_folder):
    inside = tmp_path / "marked" / "deep"
    inside.mkdir(parents=True)
    monkeypatch.chdir(inside)
    monkeypatch.setattr(records.Path, "home", lambda: tmp_path / "home")
    assert records.course_folder() == course_folder
    monkeypatch.delenv("PARLOR_HOME")
    assert records.course_folder() == tmp_path / "home" / "parlor-course"
    (inside.parent / ".parlor").mkdir()
    assert records.course_folder() == inside.parent


def test_a_torn_line_costs_only_itself():
    records.append_record("notes", text="石头")
    with records.records_file("notes").open("ab") as file:
        file.write('{"version": 1, "text": "剪'.encode("utf-8")[:-1])
    records.append_record("notes", text="布\u2028")
    stored = records.read_records("notes", text=str)
    assert ([each["text"] for each in stored.records], stored.damaged) == (["石头", "布\u2028"], 1)


def test_other_json_is_damage_and_a_later_version_is_not():
    records.append_record("notes", text=3)
    records.append_record("notes", version=2, text="later")
    with records.records_file("notes").open("a", encoding="utf-8") as file:
        file.write("[1]\nnull\n")
    assert records.read_records("notes", text=str) == records.Stored([], damaged=3, newer=1)


def test_two_processes_write_at_once():
    code = (
        "from parlor_teach.storage.records import append_record\n"
        "for number in range(500): append_record('notes', number=number)"
    )
    writers = [subprocess.Popen([sys.executable, "-c", code]) for _each in range(2)]
    assert [writer.wait() for writer in writers] == [0, 0]
    stored = records.read_records("notes", number=int)
    assert (len(stored.records), stored.damaged) == (1000, 0)
