"""Characters that look like Python's own, as a Chinese keyboard or a word processor makes them."""

import re
import unicodedata
from collections.abc import Iterator

from parlor_teach.text.translation import N_, _
from parlor_teach.tutor.syntax.mend import Mend, masked

# Those that Unicode normalisation leaves alone.
LOOK_ALIKES = {
    **dict.fromkeys("“”„「」『』", '"'),
    **dict.fromkeys("‘’`´", "'"),
    **dict.fromkeys("–—−", "-"),
    **dict(zip("。、【】《》×÷·", ".,[]<>*/.", strict=True)),
    **{"≠": "!=", "≤": "<=", "≥": ">=", "——": "_"},
}
QUOTES = "[“”„「」『』‘’＂＇`´]"
NAMES = {
    "（）": N_("a full-width bracket"),
    "【】［］": N_("a full-width square bracket"),
    "｛｝": N_("a full-width curly bracket"),
    "《》": N_("a book title mark"),
    "“”„‘’": N_("a curly quote"),
    "「」『』": N_("a corner bracket"),
    "`´": N_("an accent"),
    "，": N_("a full-width comma"),
    "、": N_("a Chinese list comma"),
    "。": N_("a Chinese full stop"),
    "：": N_("a full-width colon"),
    "；": N_("a full-width semicolon"),
    "！": N_("a full-width exclamation mark"),
    "＝": N_("a full-width equals sign"),
    "–—−": N_("a dash"),
    "×÷≠≤≥": N_("a maths sign"),
    "０１２３４５６７８９": N_("a full-width digit"),
}


def _meant(character: str) -> str:
    if character.isspace() or not character.isprintable():
        return " " * character.isspace()
    return LOOK_ALIKES.get(character) or unicodedata.normalize("NFKC", character)


def _is_strange(character: str) -> bool:
    return not (character.isascii() or character.isalpha())


def ordinary_characters(line: str) -> Iterator[Mend]:
    """Inside a string they are welcome, so quotes are first taken as they stand."""
    for text in dict.fromkeys([line, re.sub(QUOTES, lambda found: _meant(found[0]), line)]):
        places = [index for index, each in enumerate(masked(text)) if _is_strange(each)]
        places += [index for index, each in enumerate(line) if each != text[index]]
        if not places or (text == line and re.search(QUOTES, masked(text))):
            continue
        mended = "".join(_meant(e) if n in places else e for n, e in enumerate(line))
        yield _mend(mended.replace("--", "_") if "——" in line else mended, line[min(places)])


def _mend(text: str, character: str) -> Mend:
    name = next((_(words) for each, words in NAMES.items() if character in each), "")
    if character.isspace():
        advice = _("Line {line} has an unusual space in it. Type an ordinary space there.")
    elif not character.isprintable():
        advice = _("Line {line} has an invisible character in it. Type the line afresh.")
    elif _meant(character).isascii():
        advice = _(
            "Line {line} has the character `{character}` ({name}), which Python cannot read. "
            "Type `{meant}` instead, with your keyboard set to English."
        )
    else:
        advice = _("Line {line} has the character `{character}`, which only works inside quotes.")
    name = name or _("a full-width character")
    return Mend(text, advice, {"character": character, "name": name, "meant": _meant(character)})
