"""Reads and clicks a board through its widgets, as a person would."""

import html
import re

import ipywidgets as widgets


def parts(widget, kind):
    found = [widget] if isinstance(widget, kind) else []
    return found + [
        each for child in getattr(widget, "children", ()) for each in parts(child, kind)
    ]


def markup(board):
    return " ".join(
        each.value for each in parts(board, widgets.HTML) if "<style>" not in each.value
    )


def words(board):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup(board))).split())


def button(board, label):
    return control(board, label, widgets.Button)


def click(board, *labels):
    for label in labels:
        pressed = button(board, label)
        assert not pressed.disabled
        deliver_click(pressed)


def deliver_click(pressed):
    for handler in pressed._click_handlers.callbacks:  # `click()` would swallow an exception
        handler(pressed)


def control(board, label, kind):
    (found,) = [each for each in parts(board, kind) if each.description == label]
    return found


def set_control(board, label, kind, value):
    control(board, label, kind).value = value


def choose(board, label, value):
    set_control(board, label, widgets.Dropdown, value)
