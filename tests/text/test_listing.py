import inspect

from parlor_teach.procedural import rps
from parlor_teach.rps import match
from parlor_teach.text.listing import listing, qualified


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


def test_only_borrowed_names_are_qualified():
    code = 'def cycle(h):\n    tidy = "石 THROWS"\n    return tidy, random.choice(THROWS), cycle'
    result = qualified(code, rps, "ready")
    assert result == code.replace("(THROWS)", "(ready.THROWS)")
