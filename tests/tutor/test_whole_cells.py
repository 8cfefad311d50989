"""In a plain kernel, as in an editor that has no extension of ours."""

import pytest
from jupyter_client.manager import start_new_kernel

SET_UP = "from parlor_teach import check, start\nstart()"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    (folder / "rich.py").write_text("mine = 1", encoding="utf-8")
    manager, client = start_new_kernel()

    stop = manager.interrupt_kernel

    def run(code, stop_at_a_box=False):
        messages = []
        client.execute_interactive(
            code,
            output_hook=messages.append,
            stdin_hook=lambda _box: stop() if stop_at_a_box else client.input(""),
            timeout=60,
        )
        shown = []
        for each in messages:
            content = each["content"]
            if each["msg_type"] == "clear_output":
                shown = []
            text = content.get("text") or content.get("data", {}).get("text/plain", "")
            shown += [*text.splitlines(), *content.get("traceback", [])]
        return shown

    run.set_up = run(f"import os\nos.chdir({str(folder)!r})\nimport rich\n{SET_UP}")
    yield run
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def test_a_file_called_rich_is_named_and_breaks_nothing(run):
    assert "`rich.py`" in run.set_up[0]
    assert run("import rich\nrich.print(6 * 7)")[0].count("42") == 1


@pytest.mark.parametrize(
    "loop",
    [
        "while True: print('Points:', 0)",
        "while True: print('x', end='')",
        "while True: display('lap')",
        "display('ha' * 10**6)",
        "while True:\n    try: print('lap')\n    except: pass",
    ],
)
def test_a_flood_leaves_its_start_and_the_reason(run, loop):
    shown = run(loop)
    assert len(shown) < 15
    assert "kept printing" in shown[-1]


def test_a_huge_result_is_cut_short(run):
    (shown,) = run("'ha' * 10**6")
    assert (len(shown), shown[-1]) == (1001, "…")


def test_long_printing_and_a_long_typed_game_are_no_flood(run):
    assert "".join(run("for n in range(4000): print('x')")) == "x" * 4000
    game = "for lap in range(3):\n    print('x\\n' * 4000)\n    input()"
    assert "".join(run(game)) == "x" * 12000


def test_stop_at_a_box_is_short_and_gets_past_a_bare_except(run):
    code = "while True:\n    try:\n        int(input())\n    except:\n        print('No')"
    *error, advice = run(code, stop_at_a_box=True)
    assert error == ["----> 3 int(input())", "KeyboardInterrupt"]
    assert "You stopped this cell" in advice


def test_exit_stops_only_its_cell(run):
    assert "only this cell was stopped" in run("kept = 42\nexit()")[0]
    assert run("kept") == ["42"]
