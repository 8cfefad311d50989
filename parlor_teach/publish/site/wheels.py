"""Makes, trims and describes the wheels that the browser's Python installs."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def files_in(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def drop_from_wheel(path: Path, unused: str) -> None:
    kept = {name: data for name, data in files_in(path).items() if not re.match(unused, name)}
    _write_zip(path, kept)


def write_wheel(folder: Path, name: str, files: Mapping[str, bytes]) -> None:
    # The version is from the contents, so that a browser never keeps an old course in its cache.
    release = f"1.{int(hashlib.sha256(b''.join(files.values())).hexdigest()[:6], 16)}"
    about = {
        "METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {release}\n",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "RECORD": "",
    }
    about = {f"{name}-{release}.dist-info/{inside}": text for inside, text in about.items()}
    _write_zip(folder / f"{name}-{release}-py3-none-any.whl", {**files, **about})


def lock_entry(wheel: Path) -> tuple[str, dict[str, object]]:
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


def _write_zip(path: Path, files: Mapping[str, bytes | str]) -> None:
    """Undated, so that a wheel in a browser's cache still has the checksum of a rebuilt one."""
    with ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
