"""Runs the solutions, and keeps only the outputs that read the same anywhere without a kernel."""

import os
import tempfile

from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode

from parlor_teach.publish import PublishError

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
CELL_SECONDS = 60


def add_outputs(notebook: NotebookNode, name: str) -> None:
    metadata = dict(notebook.metadata)
    with tempfile.TemporaryDirectory() as scratch:
        client = NotebookClient(
            notebook,
            timeout=CELL_SECONDS,
            record_timing=False,
            store_widget_state=False,
            coalesce_streams=True,
            extra_arguments=["--log-level=ERROR"],
        )
        try:
            client.execute(
                cwd=scratch, env={**os.environ, "PARLOR_HOME": scratch, "IPYTHONDIR": scratch}
            )
        except CellExecutionError as error:
            raise PublishError(f"{name}: a cell failed.\n{error}") from error
    notebook.metadata = metadata  # the kernel adds its own version
    for cell in notebook.cells:
        if cell.cell_type == "code":
            for output in cell.outputs:
                _settle(output)
            if problem := fault_in(cell):
                raise PublishError(f"{name}: {problem}:\n{cell.source}")


def _settle(output: NotebookNode) -> None:
    output.get("data", {}).pop(WIDGET_VIEW, None)  # it would reopen as "model not found"
    if output.output_type == "error":  # tracebacks differ from one IPython to the next
        output.traceback = [f"{output.ename}: {output.evalue}"]


def fault_in(cell: NotebookNode) -> str | None:
    """What nbval would let through in a solutions cell that has been run."""
    tags = cell.metadata.get("tags", [])
    texts = [output.get("data", {}).get("text/plain", "") for output in cell.outputs]
    verdicts = [text for text in texts if text.startswith(("✓", "✗", "○"))]
    if "exercise" in tags and not verdicts:
        return "an exercise gave no verdict"
    if failed := [text for text in verdicts if not text.startswith("✓")]:
        return f"a model answer got the verdict {failed[0]!r}"
    raised = any(output.output_type == "error" for output in cell.outputs)
    if "raises-exception" in tags and not raised:
        return "a cell tagged raises-exception raised nothing"
    return None
