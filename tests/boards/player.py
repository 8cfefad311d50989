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
    (found,) = [each for each in parts(board, widgets.Button) if each.description == label]
    return found


def click(board, *labels):
    for label in labels:
        pressed = button(board, label)
        assert not pressed.disabled
        for handler in pressed._click_handlers.callbacks:  # `click()` would swallow an exception
            handler(pressed)


def choose(board, label, value):
    (chooser,) = [each for each in parts(board, widgets.Dropdown) if each.description == label]
    chooser.value = value
