"""The browser's Python: Pyodide, and only the wheels that the course imports."""

import hashlib
import json
import re
import shutil
import sys
import tarfile
import zipfile
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path

from parlor_teach.publish.site.tools import run_tool

PACKAGE = Path(__file__).parents[2]
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
# At Pyodide's own versions, which its kernel is tested with.
FOR_THE_KERNEL = (
    "micropip ipython asttokens decorator executing matplotlib-inline prompt-toolkit pure-eval "
    "pygments six stack-data traitlets wcwidth"
)
# At the versions installed here, which the course is tested with.
ALONE, WITH_WHAT_THEY_NEED = ("comm", "ipywidgets"), ("rich", "pygal")
NOT_IN_A_BROWSER = {"classroom", "cli", "network", "publish", "terminal", "__pycache__"}


def add_runtime(folder: Path, scratch: Path) -> list[str]:
    """Returns the names of the packages to load at the start."""
    from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

    folder.mkdir(parents=True)
    run_tool([str(shutil.which("npm")), "pack", f"pyodide@{PYODIDE_VERSION}"], scratch)
    with tarfile.open(scratch / f"pyodide-{PYODIDE_VERSION}.tgz") as archive:
        for name in (*PYODIDE_FILES, "pyodide-lock.json"):
            member = archive.extractfile(f"package/{name}")
            (folder / name).write_bytes(member.read() if member else b"")
    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    wanted = [f"{name}=={lock['packages'][name]['version']}" for name in FOR_THE_KERNEL.split()]
    download = [sys.executable, "-m", "pip", "download", "--only-binary=:all:", "--platform=any"]
    download.append(f"--python-version={lock['info']['python']}")
    run_tool([*download, "--no-deps", *wanted, *map(_as_installed, ALONE)], folder)
    pygments = next(each for each in wanted if each.startswith("pygments"))
    run_tool([*download, pygments, *map(_as_installed, WITH_WHAT_THEY_NEED)], folder)
    _drop_other_lexers(next(folder.glob("[pP]ygments-*.whl")))
    _write_wheel(folder, "parlor_teach", _course_files())
    _write_wheel(folder, "jedi", {})  # the kernel asks for it, but completes names without it
    lock["packages"] = dict(map(_lock_entry, sorted(folder.glob("*.whl"))))
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")
    return list(lock["packages"])


def _as_installed(name: str) -> str:
    return f"{name}=={version(name)}"


def _drop_other_lexers(path: Path) -> None:
    """They are most of pygments, and only Python is ever coloured."""
    unused = re.compile(r"pygments/lexers/(?!(__init__|_mapping|python|special)\.py)")
    with zipfile.ZipFile(path) as wheel:
        kept = {name: wheel.read(name) for name in wheel.namelist() if not unused.match(name)}
    _write_zip(path, kept)


def _write_zip(path: Path, files: Mapping[str, bytes | str]) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)


def _course_files() -> dict[str, bytes]:
    paths = [path.relative_to(PACKAGE.parent) for path in PACKAGE.rglob("*") if path.is_file()]
    kept = [p for p in paths if p.suffix != ".po" and not NOT_IN_A_BROWSER.intersection(p.parts)]
    return {path.as_posix(): (PACKAGE.parent / path).read_bytes() for path in sorted(kept)}


def _write_wheel(folder: Path, name: str, files: Mapping[str, bytes]) -> None:
    # The version is from the contents, so that a browser never keeps an old course in its cache.
    release = f"1.{int(hashlib.sha256(b''.join(files.values())).hexdigest()[:6], 16)}"
    about = {
        "METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {release}\n",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "RECORD": "",
    }
    about = {f"{name}-{release}.dist-info/{inside}": text for inside, text in about.items()}
    _write_zip(folder / f"{name}-{release}-py3-none-any.whl", {**files, **about})


def _lock_entry(wheel: Path) -> tuple[str, dict[str, object]]:
    module, release = wheel.name.split("-")[:2]
    name = module.lower().replace("_", "-")
    return name, {
        "name": name,
        "version": release,
        "file_name": wheel.name,
        "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
        "install_dir": "site",
        "package_type": "package",
        "imports": [],
        "depends": [],
    }
