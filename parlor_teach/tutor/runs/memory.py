"""What the variables hold at one moment, as text. One list is one box, under any name."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Any

from parlor_teach.guard.learner_code import functions_of, is_learners
from parlor_teach.text.message import shorten, show

FIRST_ROWS, LAST_ROWS = 7, 3  # of a long collection
MOST_BOXES = 24
LONGEST_TEXT = 60
DEEPEST = 3
MORE = "…"
BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}"}

Slot = str | int  # a plain value as it is written, or the key of a box


@dataclass(frozen=True)
class Box:
    """A call's variables, a collection's items or an object's attributes."""

    title: str
    rows: dict[str, Slot]
    kind: type = object  # or a key of BRACKETS


@dataclass(frozen=True)
class Memory:
    scopes: dict[int, Box]  # outermost first, each under a key that lasts for its call
    boxes: dict[int, Box]

    def written(self, slot: Slot, depth: int = DEEPEST) -> str:
        if isinstance(slot, str):
            return slot
        box = self.boxes[slot]
        if depth == 0:
            return MORE
        joint = {dict: ": ", object: "="}.get(box.kind)
        inside = ", ".join(
            (label + joint if joint and label != MORE else "") + self.written(each, depth - 1)
            for label, each in box.rows.items()
        )
        if box.kind is object or (box.kind is set and not inside):
            return f"{box.title}({inside})"
        return inside.join(BRACKETS[box.kind])

    def changes(self, path: str, slot: Slot, before: "Memory", old: Slot | None) -> Iterator[str]:
        """Such as `table["pot"] = 1`: as much of `path` as is new since `before`."""
        pending = [(path, slot, old, DEEPEST)]
        for path, slot, old, depth in pending:
            if isinstance(slot, int) and slot == old and depth:
                box, was = self.boxes[slot], before.boxes[slot]
                if _has_parts(box) and was.rows.keys() <= box.rows.keys():
                    step = "{}.{}" if box.kind is object else "{}[{}]"
                    pending += [
                        (step.format(path, label), each, was.rows.get(label), depth - 1)
                        for label, each in box.rows.items()
                    ]
                    continue
            if old is None or self.written(slot) != before.written(old):
                yield f"{path} = {self.written(slot)}"


def _has_parts(box: Box) -> bool:
    holds_boxes = box.kind is list and all(isinstance(each, int) for each in box.rows.values())
    return MORE not in box.rows and (box.kind in (dict, object) or holds_boxes)


class Copier:
    def __init__(self) -> None:
        self._alive: dict[int, object] = {}  # so that no id is used again within a run

    def copy(self, scopes: Mapping[int, tuple[str, Mapping[str, object]]]) -> Memory:
        waiting: deque[object] = deque()
        keys: set[int] = set()

        def slot(value: object) -> Slot:
            if not _gets_a_box(value):
                return _text(value)
            if id(value) not in keys:
                if len(keys) == MOST_BOXES:
                    return MORE
                keys.add(id(value))
                self._alive[id(value)] = value
                waiting.append(value)
            return id(value)

        copied = {
            key: Box(title, {name: slot(value) for name, value in names.items()})
            for key, (title, names) in scopes.items()
        }
        boxes = {}
        while waiting:
            kind, rows = _rows(value := waiting.popleft())
            slots = {label: MORE if label == MORE else slot(each) for label, each in rows}
            boxes[id(value)] = Box(type(value).__name__, slots, kind)
        return Memory(copied, boxes)


def is_data(value: object) -> bool:
    """Not a function, a module or a tool of the course."""
    return value is None or isinstance(value, str | float | int | tuple) or _gets_a_box(value)


def _gets_a_box(value: object) -> bool:
    if type(value) is tuple:  # which cannot change, unless something in it can
        return any(_gets_a_box(each) for each in value[:FIRST_ROWS] if type(each) is not tuple)
    if isinstance(value, tuple(BRACKETS)):
        return True
    kind: type = type(value)
    return _is_worth_opening(kind) and hasattr(value, "__dict__")


@lru_cache(maxsize=256)
def _is_worth_opening(kind: type) -> bool:
    """A learner's class or a game's, and not a library's."""
    home = kind.__module__
    is_of_a_game = home.startswith("parlor_teach.") and home.endswith((".classes", ".game"))
    is_theirs = any(is_learners(each.__code__.co_filename) for each in functions_of(kind))
    return is_of_a_game or is_theirs or home == "__main__"


def _rows(value: Any) -> tuple[type, list[tuple[str, object]]]:
    kind = next((each for each in BRACKETS if isinstance(value, each)), object)
    if kind is object or hasattr(value, "_fields"):
        names = vars(value) if kind is object else value._asdict()
        return object, [(name, each) for name, each in names.items() if name[0] != "_"]
    items = value.items() if kind is dict else value
    if kind in (set, frozenset):
        items = sorted(islice(value, 1000), key=_text)
    is_long = len(items) > FIRST_ROWS + LAST_ROWS + 1
    first = list(enumerate(islice(items, FIRST_ROWS if is_long else None)))
    ending = zip(range(len(items) - 1, 0, -1), islice(reversed(items), LAST_ROWS), strict=False)
    numbered = [*first, *(reversed(list(ending)) if is_long else ())]
    rows = [(_text(e[0]), e[1]) if kind is dict else (str(n), e) for n, e in numbered]
    if is_long:
        rows.insert(FIRST_ROWS, (MORE, None))
    return kind, rows


def _text(value: object) -> str:
    return shorten(show(value), LONGEST_TEXT)
