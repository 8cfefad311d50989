import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from parlor_teach.judging.course import lessons, quizzes

ROOT = Path(__file__).parents[2]
LEFT_OUT = shutil.ignore_patterns(".*", "build", "tests", "*.egg-info", "__pycache__")


def test_the_wheel_holds_the_whole_course(tmp_path):
    checkout = shutil.copytree(ROOT, tmp_path / "checkout", ignore=LEFT_OUT)
    pip = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", tmp_path]
    subprocess.run([*pip, checkout], check=True)
    installed = tmp_path / "installed"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed)
    ours = [path for path in (checkout / "parlor_teach").rglob("*") if path.is_file()]
    assert [path for path in ours if not (installed / path.relative_to(checkout)).exists()] == []

    code = (
        "from parlor_teach import cli; from parlor_teach.judging import course;"
        "print(course.notebooks_folder());"
        "cli.main(['init', 'course', '--solutions'])"
    )
    output = subprocess.check_output([sys.executable, "-c", code], cwd=installed, encoding="utf-8")
    assert output.startswith(str(installed.resolve()))
    assert len(list((installed / "course").rglob("*.ipynb"))) == 2 * (
        len(lessons()) + len(quizzes())
    )
    assert (installed / "course" / "guide" / "README.md").exists()

    # The kernels that a build starts have to find this copy too.
    environment = {**os.environ, "PYTHONPATH": str(installed)}
    for command in (["build", "--check"], ["new", "dice"], ["build", "dice", "--out", "course"]):
        parlor = [sys.executable, "-m", "parlor_teach", *command]
        subprocess.run(parlor, cwd=installed, env=environment, check=True)
    assert "✓" in (installed / "course" / "solutions" / "dice.ipynb").read_text(encoding="utf-8")
