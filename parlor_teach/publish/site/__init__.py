"""`parlor site`: the course as a static site that runs in the browser, built with JupyterLite."""

import json
import shutil
import sys
import tempfile
from collections.abc import Sequence
from html import escape
from importlib.util import find_spec
from pathlib import Path

from parlor_teach.judging.lesson import Lesson
from parlor_teach.publish import PublishError
from parlor_teach.publish.lab import FIRST_LESSON
from parlor_teach.publish.page_settings import lab_defaults, page_config, write_extension
from parlor_teach.publish.site.lessons import write_lessons
from parlor_teach.publish.site.runtime import add_runtime
from parlor_teach.publish.site.tools import run_tool
from parlor_teach.text.translation import _, languages, speaking

MARKER = ".parlor-site"
KERNEL = "@jupyterlite/pyodide-kernel-extension"
EXTENSIONS = (KERNEL, "@jupyter-widgets/jupyterlab-manager")
PAGE_SCRIPT = (Path(__file__).parent / "page.js").read_text(encoding="utf-8")
FRONT_PAGE = (Path(__file__).parent / "front_page.html").read_text(encoding="utf-8")


def build_site(
    out: Path, own_lessons: Sequence[Lesson] = (), *, solutions: bool = False, answers: bool = True
) -> None:
    """An earlier site is replaced only once the new one is whole."""
    if not (find_spec("jupyterlite_core") and find_spec("jupyterlite_pyodide_kernel")):
        raise PublishError(
            _('Building the site needs JupyterLite. In the checkout: pip install ".[site]"')
        )
    if not (shutil.which("npm") and shutil.which("node")):
        raise PublishError(_("Building the site needs npm, which comes with Node.js."))
    try:
        made_here = _made_by_us(out)
        with tempfile.TemporaryDirectory() as scratch:
            lite = Path(scratch, "lite")
            write_lessons(lite / "files", own_lessons, solutions=solutions, answers=answers)
            site = _assembled(lite, Path(scratch), own_lessons)
            for path in made_here:
                shutil.rmtree(path)
            shutil.copytree(site, out, dirs_exist_ok=True)
    except OSError as error:
        problem = _("The site could not be written to {folder}: {why}.")
        raise PublishError(problem.format(folder=out, why=error.strerror)) from error


def _made_by_us(out: Path) -> list[Path]:
    if (out / MARKER).exists():
        return list(out.glob("app"))
    if out.exists() and any(out.iterdir()):
        problem = _("{folder} has other things in it, so it was left alone. Choose a new folder.")
        raise PublishError(problem.format(folder=out))
    return []


def _assembled(lite: Path, scratch: Path, own_lessons: Sequence[Lesson]) -> Path:
    site = scratch / "site"
    preloaded = add_runtime(lite / "static" / "pyodide", scratch, own_lessons)
    kernel = {"disablePyPIFallback": True, "loadPyodideOptions": {"packages": preloaded}}
    _write_json(
        lite / "jupyter-lite.json", _config(litePluginSettings={f"{KERNEL}:kernel": kernel})
    )
    installed = Path(sys.prefix, "share", "jupyter", "labextensions")
    extensions = [*(installed / name for name in EXTENSIONS), write_extension(scratch)]
    options = {
        "apps": ["lab"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "ignore_sys_prefix": ["federated_extensions"],  # the builder's other extensions stay out
        "federated_extensions": [str(each) for each in extensions],
        "output_dir": str(site / "app"),
    }
    _write_json(lite / "jupyter_lite_config.json", {"LiteBuildConfig": options})
    run_tool([sys.executable, "-m", "jupyterlite_core", "build"], lite)
    choices = "".join(_add_language(site / "app", language) for language in languages())
    (site / "index.html").write_text(FRONT_PAGE.replace("CHOICES", choices), encoding="utf-8")
    (site / MARKER).touch()
    return site


def _add_language(app: Path, language: str) -> str:
    """A page of its own, since JupyterLab's language is a setting. Returns its link."""
    with speaking(language):
        page = Path(shutil.copytree(app / "lab", app / f"lab-{language}"))  # routed by its "lab"
        html = (page / "index.html").read_text(encoding="utf-8")
        html = html.replace("<head>", f"<head><script>{PAGE_SCRIPT}</script>")
        (page / "index.html").write_text(html, encoding="utf-8")
        config = json.loads((page / "jupyter-lite.json").read_bytes())
        config["jupyter-config-data"] |= {
            **page_config("files/*.ipynb"),
            "settingsOverrides": lab_defaults(),
            "workspacesStorageName": f"parlor-{language}",  # the other language's tabs stay shut
            "appUrl": f"/{page.name}",
            "faviconUrl": "./../icon-120x120.png",  # its own is 300 kB
        }
        _write_json(page / "jupyter-lite.json", config)
        words = (
            # Translators: the name of your own language.
            _("English"),
            _("Learn Python by building games."),
            _(
                "Your work is kept in this browser. "
                "To hand a lesson in, choose Download from the File menu, and add "
                "your name to the file's."
            ),
            _(
                "At this address, input() needs a newer browser. "
                "The boards and every exercise still work."
            ),
        )
    name, summary, keeping, warning = map(escape, words)
    link = f"app/{page.name}/index.html?path={language}/{FIRST_LESSON}.ipynb"
    return (
        f'<section lang="{language}"><p>{summary}</p><a href="{link}">{name}</a>'
        f'<p><small>{keeping}</small></p><p class="no-input">{warning}</p></section>'
    )


def _config(**data: object) -> dict[str, object]:
    return {
        "jupyter-lite-schema-version": 0,
        "jupyter-config-data": {"exposeAppInBrowser": True, **data},
    }


def _write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value), encoding="utf-8")
