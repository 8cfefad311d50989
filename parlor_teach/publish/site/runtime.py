"""The browser's Python: Pyodide, and only the wheels that the course imports."""

import gzip
import json
import shutil
import sys
import tarfile
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from parlor_teach.judging.course import notebooks_folder, shipped
from parlor_teach.judging.lesson import SOURCE, Lesson
from parlor_teach.publish.site.tools import run_tool
from parlor_teach.publish.site.wheels import drop_from_wheel, files_in, lock_entry, write_wheel

HERE = Path(__file__).parent
PACKAGE = HERE.parents[1]
LOCK, WASM = "pyodide-lock.json", "pyodide.asm.wasm"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "python_stdlib.zip", WASM, LOCK)
# Each is named, since pip would choose dependencies for this Python and not for the browser's.
AT_PYODIDES_VERSIONS = (
    "micropip ipython asttokens decorator executing matplotlib-inline prompt-toolkit pure-eval "
    "pygments six stack-data traitlets wcwidth"
)
AT_OUR_VERSIONS = "comm ipywidgets markdown-it-py mdurl pygal rich"
STAND_INS = {
    "jedi": {},  # the kernel asks for it, but completes names without it
    "importlib_metadata": {"importlib_metadata.py": b"from importlib.metadata import *\n"},
}
OTHER_LEXERS = r"pygments/lexers/(?!(__init__|_mapping|python|special)\.py)"  # most of pygments
NOT_IN_A_BROWSER = {
    "classroom",
    "cli",
    "network",
    "notebooks",
    "publish",
    "terminal",
    "__pycache__",
}


def add_runtime(folder: Path, scratch: Path, own_lessons: Sequence[Lesson]) -> list[str]:
    """Returns the names of the packages to load at the start."""
    folder.mkdir(parents=True)
    _fetch_pyodide(folder, scratch)
    lock = json.loads((folder / LOCK).read_bytes())
    _fetch_wheels(folder, lock)
    for name, files in {
        **STAND_INS,
        "parlor_teach": _package_files() | _lesson_files(own_lessons),
    }.items():
        write_wheel(folder, name, files)
    _add_bytecode(folder)
    _add_our_loader(folder)
    lock["packages"] = dict(map(lock_entry, sorted(folder.glob("*.whl"))))
    (folder / LOCK).write_text(json.dumps(lock), encoding="utf-8")
    return list(lock["packages"])


def _fetch_pyodide(folder: Path, scratch: Path) -> None:
    from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

    run_tool([str(shutil.which("npm")), "pack", f"pyodide@{PYODIDE_VERSION}"], scratch)
    with tarfile.open(scratch / f"pyodide-{PYODIDE_VERSION}.tgz") as archive:
        for name in PYODIDE_FILES:
            member = archive.extractfile(f"package/{name}")
            (folder / name).write_bytes(member.read() if member else b"")


def _fetch_wheels(folder: Path, lock: dict[str, Any]) -> None:
    wanted = {name: lock["packages"][name]["version"] for name in AT_PYODIDES_VERSIONS.split()}
    wanted |= {name: version(name) for name in AT_OUR_VERSIONS.split()}
    download = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    download += ["--platform=any", f"--python-version={lock['info']['python']}"]
    run_tool([*download, *(f"{name}=={release}" for name, release in wanted.items())], folder)
    drop_from_wheel(next(folder.glob("[pP]ygments-*.whl")), OTHER_LEXERS)


def _package_files() -> dict[str, bytes]:
    paths = [path.relative_to(PACKAGE.parent) for path in PACKAGE.rglob("*") if path.is_file()]
    kept = [p for p in paths if p.suffix != ".po" and not NOT_IN_A_BROWSER.intersection(p.parts)]
    return {path.as_posix(): (PACKAGE.parent / path).read_bytes() for path in sorted(kept)}


def _lesson_files(own_lessons: Sequence[Lesson]) -> dict[str, bytes]:
    """What `check` reads. In the browser, a teacher's own lessons stand among ours."""
    common = notebooks_folder() / "source" / "common"
    files = {"__init__.py": b""}
    for folder in (common, *(each.folder for each in (*shipped(), *own_lessons))):
        wanted = [path for kind in (SOURCE, "*.py", "*.mo") for path in sorted(folder.glob(kind))]
        files |= {f"source/{folder.name}/{path.name}": path.read_bytes() for path in wanted}
    return {f"parlor_teach/notebooks/{name}": content for name, content in files.items()}


def _add_bytecode(folder: Path) -> None:
    run_tool(["node", str(HERE / "compile.js")], folder)
    write_wheel(folder, "parlor_bytecode", files_in(folder / "bytecode.zip"))
    (folder / "bytecode.zip").unlink()


def _add_our_loader(folder: Path) -> None:
    (folder / "pyodide.mjs").rename(folder / "pyodide-itself.mjs")
    shutil.copy(HERE / "kernel.js", folder / "pyodide.mjs")
    # A laptop's server compresses nothing. Named .gz, some other hosts would unpack it first.
    (folder / f"{WASM}.packed").write_bytes(gzip.compress((folder / WASM).read_bytes(), 6, mtime=0))
    (folder / WASM).unlink()
