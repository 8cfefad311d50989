import os
import shutil
import time

import pytest

from tests.command import parlor
from tests.judging.own_lesson import OWN_JUDGE, OwnLesson


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Built once, by whichever of pytest's processes asks first."""
    if not shutil.which("npm"):
        pytest.skip("no npm")
    shared = tmp_path_factory.getbasetemp()
    host = (shared.parent if os.environ.get("PYTEST_XDIST_WORKER") else shared) / "host"
    try:
        host.mkdir()
    except FileExistsError:
        while not (host / "built").exists():
            time.sleep(1)
    else:
        try:
            own = OwnLesson(host / "dice")
            own.judge_with(OWN_JUDGE)
            result = parlor("site", host / "our-course", "--lessons", own.folder)
            assert result.returncode == 0, result.stderr
        finally:
            (host / "built").touch()
    assert (host / "our-course" / "index.html").exists()
    return host / "our-course"
