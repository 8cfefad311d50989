import inspect

from parlor_teach.procedural import rps
from parlor_teach.rps import match
from parlor_teach.text.listing import listing


def test_a_listing_is_the_real_code_without_its_annotations():
    assert listing(rps, "tidy") == "def tidy(text):\n    return text.strip().lower()"
    assert listing(match, "Match.legal_moves").startswith("def legal_moves(self):\n    if self")
    whole = listing(rps)
    assert "import random\n\nTHROWS" in whole
    assert not any(word in whole for word in ("->", "TypeAlias", "History", "Callable"))
    names = {"__name__": "listed"}
    exec(whole, names)
    for name, function in inspect.getmembers(rps, inspect.isfunction):
        if name != "__annotate__":  # Python 3.14 keeps a module's annotations in a function
            assert names[name].__code__.co_code == function.__code__.co_code


def test_a_class_is_listed_with_only_the_members_that_are_named():
    lines = listing(match, "Match(players, simultaneous, winners, view)").split("\n")
    assert lines[:5] == [
        "class Match:",
        "    players = 2",
        "    simultaneous = True",
        "",
        "    @property",
    ]
    assert [line for line in lines if "def " in line] == [
        "    def winners(self):",
        "    def view(self, seat=None):",
    ]
