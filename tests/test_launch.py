import pytest

from parlor_teach import launch


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """What pip was asked for. CI runs the launcher for real."""
    asked = []

    def make_environment(folder, **_options):
        for python in (folder / "bin" / "python", folder / "Scripts" / "python.exe"):
            python.parent.mkdir(parents=True, exist_ok=True)
            python.touch()

    for name in ("pyproject.toml", "requirements.txt"):
        (tmp_path / name).touch()
    monkeypatch.setattr(launch, "CHECKOUT", tmp_path)
    monkeypatch.setattr(launch.venv, "create", make_environment)
    monkeypatch.setattr(launch, "_run", lambda command, folder: asked.append(command[-1]))
    return asked


def test_it_installs_only_when_something_is_new(installs, tmp_path):
    for command in ("lab", "lab", "test", "play", "test"):
        launch.prepared(tmp_path / "env", command)
    assert installs == [".", ".[test]"]
    (tmp_path / "requirements.txt").write_text("rich", encoding="utf-8")
    launch.prepared(tmp_path / "env", "lab")
    assert installs == [".", ".[test]", "."]


def test_a_failed_install_is_tried_again(installs, tmp_path, monkeypatch):
    monkeypatch.setattr(launch, "_run", lambda command, folder: 1)
    for _attempt in range(2):
        with pytest.raises(SystemExit, match="The install failed"):
            launch.prepared(tmp_path / "env", "lab")


def test_an_old_python_is_told_what_is_needed(monkeypatch):
    monkeypatch.setattr(launch, "OLDEST_PYTHON", (99, 0))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11"):
        launch.main(["lab"])
