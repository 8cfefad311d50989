"""For the whole run, because nbval's kernels use no fixtures."""

import os
import tempfile
from pathlib import Path

import nbval.kernel

# Some lessons write files, which must not land in the checkout.
LEAVE_THE_CHECKOUT = """import os, tempfile
os.chdir(tempfile.mkdtemp(dir=os.environ["IPYTHONDIR"]))
del os, tempfile
"""
start_kernel = nbval.kernel.start_new_kernel


def start_kernel_with_a_second_try(**options):
    """Jupyter picks free ports before the kernel binds them, and another test may get in first."""
    try:
        return start_kernel(**options)
    except RuntimeError:
        return start_kernel(**options)


def pytest_configure(config):
    nbval.kernel.start_new_kernel = start_kernel_with_a_second_try
    scratch = tempfile.TemporaryDirectory()
    config.add_cleanup(scratch.cleanup)
    os.environ.update(PARLOR_HOME=scratch.name, IPYTHONDIR=scratch.name)
    startup = Path(scratch.name, "profile_default", "startup")
    startup.mkdir(parents=True)
    (startup / "leave.py").write_text(LEAVE_THE_CHECKOUT, encoding="utf-8")
