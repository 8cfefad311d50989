"""Compiles what every kernel imports, which would otherwise take half of each lesson's start.

`compile.js` runs this inside Pyodide. The source stays beside the bytecode, for tracebacks.
"""

import marshal
import sys
import sysconfig
from importlib import import_module, invalidate_caches
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

RUNTIME = Path("/runtime")
AT_THE_START = (
    "micropip",
    "IPython",
    "parlor_teach.in_browser",
    "parlor_teach.boards",
)
NEVER_STALE = (1).to_bytes(4, "little") + bytes(8)  # the header of an unchecked .pyc


def compiled(path: Path, loader: Any) -> bytes:
    code = compile(loader.get_data(str(path)), path, "exec", dont_inherit=True)
    return MAGIC_NUMBER + NEVER_STALE + marshal.dumps(code)


def main() -> None:
    packages = Path(sysconfig.get_path("purelib")).resolve()
    for path in RUNTIME.glob("*.whl"):
        with ZipFile(path) as wheel:
            wheel.extractall(packages)
    invalidate_caches()
    for name in AT_THE_START:
        import_module(name)
    specs = (getattr(module, "__spec__", None) for module in sys.modules.values())
    loaders = {Path(spec.origin): spec.loader for spec in specs if spec and spec.has_location}
    with (
        ZipFile(RUNTIME / "python_stdlib.zip", "a", ZIP_DEFLATED) as library,
        ZipFile(RUNTIME / "bytecode.zip", "w") as others,
    ):
        for path, loader in sorted(loaders.items()):
            if archive := getattr(loader, "archive", None):
                library.writestr(f"{path.relative_to(archive)}c", compiled(path, loader))
            else:
                cached = cache_from_source(str(path.relative_to(packages)))
                others.writestr(cached, compiled(path, loader))


if __name__ == "__main__":
    main()
