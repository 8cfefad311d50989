"""`watch`, read from its table and by pressing its buttons."""

import re

import pytest

from parlor_teach.tutor.runs import stepper

COUNT = """
def count_rocks(throws):
    rocks = 0
    for throw in throws:
        if throw == "rock":
            rocks += 1
    return rocks
"""


@pytest.fixture
def watch(notebook, monkeypatch):
    """Runs a cell. What it showed has its `stepper`, and the `steps` of its table."""
    made = []
    paint = stepper.Stepper._paint
    monkeypatch.setattr(stepper.Stepper, "_paint", lambda self: (made.append(self), paint(self)))
    notebook.run("from parlor_teach import watch")

    def run(source):
        shown = notebook.run(source)
        assert shown.error is None
        rows = re.findall(r"^\d+ \| (\d+) \| .*? \|(?: (.*))?$", shown.text, re.M)
        shown.steps = [(int(line), told) for line, told in rows]
        shown.stepper = made[-1] if made else None
        return shown

    return run


def press(shown, label, times=1):
    button = next(e for e in shown.stepper.children[1].children if label in e.description)
    for _each in range(times):
        button.click()
    return shown.stepper.children[-1].value


def test_each_step_has_its_line_and_what_it_did(watch):
    shown = watch(COUNT + 'watch(count_rocks, ["rock", "paper"])')
    assert shown.steps == [
        (1, 'A call to `count_rocks` begins.  `throws = ["rock", "paper"]`'),
        (2, "`rocks = 0`"),
        (3, 'The loop takes its next item.  `throw = "rock"`'),
        (4, '`"rock" == "rock"` is true.'),
        (5, "`rocks = 1`"),
        (3, 'The loop takes its next item.  `throw = "paper"`'),
        (4, '`"paper" == "rock"` is false.'),
        (3, "No item is left."),
        (6, "It returns `1`."),
    ]
    assert shown.text.endswith('`count_rocks(["rock", "paper"])` gave `1`.')
    assert shown.html.count("<tr>") == 10


def test_the_buttons_go_both_ways_and_stop_at_the_ends(watch):
    shown = watch(COUNT + 'watch(count_rocks, ["rock"])')
    assert "Step 1 of 7, line 1." in press(shown, "Back")
    assert "Step 5 of 7, line 5." in (view := press(shown, "Next", 4))
    assert re.findall(r'class="parlor-new"[^>]*>([^<]*)', view) == ["1"]
    assert "The end." in press(shown, "Next", 10)
    assert "Step 6 of 7" in (view := press(shown, "Back"))
    assert "The end." not in view


def test_two_names_for_one_list_have_one_box(watch):
    shown = watch("""
        def twice(cards):
            same = cards
            new = list(cards)
        watch(twice, [-4])""")
    view = press(shown, "Next", 2)
    tips = re.findall(r'<path d="M([\d.,]+) l', view)
    assert view.count('class="parlor-thing"') == 2
    assert tips[0] == tips[1] != tips[2]


def test_an_object_shows_its_attributes(watch):
    shown = watch("""
        class Player:
            def __init__(self):
                self.points = 0
            def score(self):
                self.points += 1
        owl = Player()
        watch(owl.score)""")
    assert shown.steps[:2] == [
        (4, "A call to `score` begins.  `self = Player(points=0)`"),
        (5, "`self.points = 1`"),
    ]


def test_calls_in_progress_and_what_they_printed_are_shown(watch):
    shown = watch("""
        def count_down(number):
            print(number)
            if number > 1:
                count_down(number - 1)
        watch(count_down, 3)""")
    view = press(shown, "Next", 6)
    assert view.count(">count_down</text>") == 3
    assert '<pre class="parlor-screen">3\n2</pre>' in view


def test_a_global_and_a_local_of_one_name_are_apart(watch):
    shown = watch("""
        pot = 4
        def report():
            print(pot)
        def rob():
            pot = 0
            report()
        watch(rob)""")
    texts = re.findall(r">([^<]+)</text>", press(shown, "Next", 2))
    assert texts == ["Outside any function", "pot", "4", "rob", "pot", "0", "report"]


@pytest.mark.parametrize(
    ("limit", "last", "ending"),
    [("3000", "It returns `3000`.", "gave `3000`."), ("-1", "", "was still running")],
)
def test_a_long_run_shows_its_start_and_its_end(watch, limit, last, ending):
    shown = watch(f"""
        def count():
            laps = 0
            while laps != {limit}:
                laps += 1
            return laps
        watch(count)""")
    assert shown.steps[1] == (2, "`laps = 0`")
    assert last in shown.steps[-1][1]
    assert len(shown.steps) <= 200
    assert "steps left out" in shown.text
    assert ending in shown.text


def test_endless_recursion_ends_in_words(watch):
    shown = watch("def down(n):\n    return down(n - 1)\nwatch(down, 3)")
    assert shown.steps[1][1].endswith("`n = 2`")
    assert "calls itself" in shown.text


def test_an_error_is_the_last_step_and_is_explained(watch):
    shown = watch("def third(items):\n    return items[3]\nwatch(third, [1])")
    assert shown.steps[-1] == (2, "An error stops this line: `IndexError`.")
    assert "There is no item at that index." in shown.text


def test_values_stay_text(watch):
    shown = watch("""
        def greet(name):
            seen = {name: [name]}
            print(name)
            return name  # <script>
        watch(greet, "<img src=x>")""")
    page = shown.html + press(shown, "Next", 5)
    assert "&lt;img src=x&gt;" in page
    assert "<img" not in page
    assert "<script" not in page


def test_a_list_that_holds_itself_is_drawn(watch):
    shown = watch("def knot(items):\n    items.append(items)\nwatch(knot, [])")
    assert press(shown, "Next").count('class="parlor-thing"') == 1


def test_watching_changes_what_a_call_changes_and_no_more(watch, notebook):
    watch("""
        laps = []
        def lap():
            if laps.append(1) is None:
                pass
        watch(lap)""")
    assert notebook.shell.user_ns["laps"] == [1]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("watch(count_rocks([]))", "`watch` does the calling, but it was given `0`."),
        ("watch(len, [1])", "gave `1`. It has no lines of yours to show."),
        ("watch(count_rocks)", "needs one value for each parameter"),
    ],
)
def test_a_call_that_cannot_be_watched_gets_a_reason(watch, call, words):
    shown = watch(COUNT + call)
    assert words in shown.text
    assert shown.stepper is None
