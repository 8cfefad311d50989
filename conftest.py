"""For the whole run, because nbval's kernels use no fixtures."""

import os
import tempfile
from pathlib import Path

# Some lessons write files, which must not land in the checkout.
LEAVE_THE_CHECKOUT = """import os, tempfile
os.chdir(tempfile.mkdtemp(dir=os.environ["IPYTHONDIR"]))
del os, tempfile
"""


def pytest_configure(config):
    scratch = tempfile.TemporaryDirectory()
    config.add_cleanup(scratch.cleanup)
    os.environ.update(PARLOR_HOME=scratch.name, IPYTHONDIR=scratch.name)
    startup = Path(scratch.name, "profile_default", "startup")
    startup.mkdir(parents=True)
    (startup / "leave.py").write_text(LEAVE_THE_CHECKOUT, encoding="utf-8")
