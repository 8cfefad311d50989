"""`save_cell`: a cell's code, written to a `.py` file that can be imported."""

import hashlib
import importlib
import re
import sys
from importlib.util import cache_from_source, find_spec
from itertools import count
from pathlib import Path

from parlor_teach.text.failure import Failure
from parlor_teach.text.message import show
from parlor_teach.text.translation import _
from parlor_teach.text.typed import plain
from parlor_teach.tutor.cell import source_of

FOR_THE_NOTEBOOK = re.compile(r"^(save_cell|check)\(.*\n?|^[%!].*\n?", re.M)
STAMP = "# Saved from a notebook. Version: "


def save_cell(filename: str) -> None:
    """A file that was changed since it was saved is kept, under another name."""
    path = _module_path(filename)
    source = source_of(sys._getframe(1))
    code = FOR_THE_NOTEBOOK.sub("", source).strip() + "\n"
    try:
        if path.exists() and not is_as_saved(path):
            spares = (path.with_name(f"{path.stem}_kept_{number}.py") for number in count(1))
            kept = path.rename(next(each for each in spares if not each.exists()))
            print(
                _("{path} had changes of its own, so it is kept as {kept}.").format(
                    path=path, kept=kept
                )
            )
        path.write_text(stamped(code), encoding="utf-8")
        Path(cache_from_source(str(path))).unlink(missing_ok=True)  # it goes by whole seconds
    except OSError as error:
        print(_("{path} could not be saved: {why}.").format(path=path, why=error.strerror))
        return
    sys.modules.pop(path.stem, None)  # so that the next `import` reads the new file
    importlib.invalidate_caches()
    print(_("Saved {path}.").format(path=path))


def _module_path(filename: str) -> Path:
    name = plain(str(filename)).removesuffix(".py")
    if not name.isidentifier():
        problem = _('{name} cannot be imported. Use letters, digits and _, as in "my_game.py".')
        raise Failure(problem.format(name=show(filename)))
    path = Path(f"{name}.py")
    taken = name in sys.stdlib_module_names or name == "__main__"
    found = None if taken else find_spec(name)
    if taken or (found and found.origin and Path(found.origin).name != path.name):
        raise Failure(
            _("Python has a module called {name} already. Choose another name.").format(name=name)
        )
    return path


def stamped(code: str) -> str:
    return f"{code}\n{STAMP}{hashlib.sha256(code.encode('utf-8')).hexdigest()[:8]}\n"


def is_as_saved(path: Path) -> bool:
    text = path.read_text(encoding="utf-8", errors="replace")
    return text == stamped(text.rpartition(f"\n{STAMP}")[0])
