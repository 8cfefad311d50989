import asyncio
import builtins
import json
import sys
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest
from IPython.core.events import EventManager, available_events

from parlor_teach.in_browser import keyboard
from parlor_teach.in_browser.page import Page
from parlor_teach.text.failure import Failure


async def echo(_address, request):
    request = json.loads(request)
    typed = f"{request['parent_header']['session']} saw {request['content']['prompt']!r}"
    return json.dumps({"content": {"value": typed}})


def start_a_cell(monkeypatch, can_wait, by_service_worker=None, stopped=False):
    ffi = SimpleNamespace(can_run_sync=lambda: can_wait, run_sync=asyncio.run)
    kernel = SimpleNamespace(get_parent=lambda: {"header": {"session": "tab"}})
    shell = SimpleNamespace(kernel=kernel, events=EventManager(None, available_events))
    shell.input = lambda _prompt: by_service_worker.pop(0)
    monkeypatch.setitem(sys.modules, "pyodide.ffi", ffi)
    monkeypatch.setattr(keyboard, "get_ipython", lambda: shell)
    mirror = None if by_service_worker else SimpleNamespace(store_changes=AsyncMock())
    keyboard.take_over_input(Page(echo), mirror, lambda: stopped)
    monkeypatch.setattr(builtins, "input", None)
    shell.events.trigger("pre_execute")
    return mirror


def test_any_prompt_or_none_is_shown_as_text(monkeypatch):
    start_a_cell(monkeypatch, can_wait=True)
    assert [input(), input(7)] == ["tab saw ''", "tab saw '7'"]


def test_a_tick_is_stored_before_the_wait(monkeypatch):
    mirror = start_a_cell(monkeypatch, can_wait=True)
    input()
    mirror.store_changes.assert_awaited_once()


def test_a_box_that_the_browser_gave_up_on_is_put_up_again(monkeypatch):
    start_a_cell(monkeypatch, can_wait=False, by_service_worker=[None, None, "rock", *[None] * 99])
    assert input() == "rock"
    with pytest.raises(Failure, match="The browser stopped waiting"):
        input()


def test_stop_ends_the_wait(monkeypatch):
    start_a_cell(monkeypatch, can_wait=True, stopped=True)
    with pytest.raises(KeyboardInterrupt):
        input()


def test_an_old_browser_is_named_as_the_cause(monkeypatch):
    start_a_cell(monkeypatch, can_wait=False)
    with pytest.raises(Failure, match="newer browser"):
        input("Who? ")
