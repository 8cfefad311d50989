import asyncio
import json
import stat
from base64 import b64decode, b64encode
from pathlib import PurePosixPath
from urllib.parse import unquote

import pytest

from parlor_teach.in_browser import page
from parlor_teach.in_browser.mirror import Mirror


class Storage:
    """JupyterLite's side of the line, over a real folder. Like it, it is silent when it fails."""

    def __init__(self, folder):
        self.folder, self.refusing = folder, ()
        folder.mkdir()

    async def __call__(self, _address, request):
        request = json.loads(request)
        if request["method"] in self.refusing:
            await asyncio.Event().wait()
        path = self.folder / PurePosixPath(unquote(request["path"]))
        return json.dumps(getattr(self, request["method"])(path, **request["data"]))

    def readdir(self, path):
        return [each.name for each in path.iterdir()]

    def lookup(self, path):
        return {"ok": True, "mode": path.stat().st_mode} if path.exists() else {"ok": False}

    def get(self, path):
        if not path.is_file():
            return None
        if path.suffix == ".py":  # as the editor saves it
            return {"format": "text", "content": path.read_bytes().decode("utf-8")}
        return {"format": "base64", "content": b64encode(path.read_bytes()).decode("ascii")}

    def put(self, path, format, data):
        assert format == "base64"
        path.write_bytes(b64decode(data))

    def mknod(self, path, mode):
        assert stat.S_ISDIR(mode)
        path.mkdir()

    def rmdir(self, path):
        path.unlink()


class Kernel:
    def __init__(self, folder, storage):
        self.folder, self.mirror = folder, Mirror(folder, page.Page(storage))
        folder.mkdir()

    def fetch(self):
        asyncio.run(self.mirror.fetch_changes())

    def store(self):
        asyncio.run(self.mirror.store_changes())


def write(side, name, content, mode="wb"):
    (side.folder / name).parent.mkdir(parents=True, exist_ok=True)
    with (side.folder / name).open(mode) as file:
        file.write(content)


def files(side):
    found = (each for each in side.folder.rglob("*") if each.is_file())
    return {each.relative_to(side.folder).as_posix(): each.read_bytes() for each in found}


@pytest.fixture
def storage(tmp_path, monkeypatch):
    monkeypatch.setattr(page, "PATIENCE", 0.01)
    return Storage(tmp_path / "storage")


@pytest.fixture
def kernel(tmp_path, storage):
    return Kernel(tmp_path / "kernel", storage)


@pytest.mark.parametrize("name", ["a.txt", "zh/新的/笔记 100%41.txt", ".parlor/progress.jsonl"])
@pytest.mark.parametrize("content", [b"", b"\xff\x00", "石头\r\n".encode("utf-8")])
def test_a_file_reaches_the_next_kernel(tmp_path, storage, kernel, name, content):
    write(kernel, name, content)
    kernel.store()
    later = Kernel(tmp_path / "later", storage)
    later.fetch()
    assert files(later) == files(storage) == {name: content}


def test_two_lessons_add_to_one_record(tmp_path, storage, kernel):
    other = Kernel(tmp_path / "other", storage)
    for side, line in ((kernel, b"a"), (other, b"b"), (kernel, b"c"), (other, b"d")):
        write(side, "games.jsonl", line, "ab")
        side.store()
    assert files(storage) == files(other) == {"games.jsonl": b"abcd"}


def test_a_file_that_is_started_afresh_is_replaced(storage, kernel):
    for content in (b"first", b"second", b""):
        write(kernel, "notes.txt", content)
        kernel.store()
        assert files(storage) == {"notes.txt": content}


def test_the_editors_changes_arrive_and_are_not_undone(storage, kernel):
    write(kernel, "my_game.py", b"x = 1")
    write(kernel, "old.txt", b"old")
    kernel.store()
    write(storage, "my_game.py", "x = '布'".encode("utf-8"))
    (storage.folder / "old.txt").unlink()
    kernel.store()
    kernel.fetch()
    assert files(kernel) == files(storage) == {"my_game.py": "x = '布'".encode("utf-8")}


def test_a_rename_is_stored_but_deletes_no_newer_edit(storage, kernel):
    for name in "ab":
        write(kernel, name, b"old")
    kernel.store()
    write(storage, "b", b"edited")
    for name in "ab":
        (kernel.folder / name).rename(kernel.folder / f"{name}_kept")
    kernel.store()
    assert files(storage) == {"a_kept": b"old", "b_kept": b"old", "b": b"edited"}


def test_a_name_that_is_a_folder_here_does_not_stop_the_cell(storage, kernel, capsys):
    (kernel.folder / "notes").mkdir()
    write(storage, "notes", b"theirs")
    kernel.fetch()
    kernel.store()
    assert "out of date" in capsys.readouterr().err
    assert files(storage) == {"notes": b"theirs"}


def test_notebooks_and_caches_stay_where_they_are(storage, kernel):
    write(storage, "en/00.ipynb", b"theirs")
    write(kernel, "en/00.ipynb", b"ours")
    write(kernel, "en/__pycache__/a.pyc", b"")
    kernel.store()
    assert files(storage) == {"en/00.ipynb": b"theirs"}


def test_what_cannot_be_stored_is_said_and_tried_again(storage, kernel, capsys):
    write(storage, "progress.jsonl", b"a")
    kernel.fetch()
    write(kernel, "progress.jsonl", b"b", "ab")
    storage.refusing = ["put"]
    kernel.store()
    assert "did not keep" in capsys.readouterr().err
    write(storage, "progress.jsonl", b"c", "ab")
    storage.refusing = []
    kernel.fetch()
    kernel.store()
    assert files(storage) == {"progress.jsonl": b"acb"}


def test_a_failed_fetch_deletes_nothing(storage, kernel, capsys):
    write(kernel, "a", b"mine")
    kernel.store()
    storage.refusing = ["readdir"]
    kernel.fetch()
    kernel.store()
    assert "out of date" in capsys.readouterr().err
    assert files(kernel) == files(storage) == {"a": b"mine"}
