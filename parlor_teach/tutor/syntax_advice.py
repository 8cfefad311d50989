"""Plain advice on code that Python cannot read."""

import re
import unicodedata

from parlor_teach.support.message import Message, say
from parlor_teach.support.translation import N_, _

# Look-alikes that Unicode normalisation leaves alone.
LOOK_ALIKES = {
    **dict.fromkeys("“”„「」『』", '"'),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("–—−", "-"),
    **dict(zip("。、【】《》×÷", ".,[]<>*/", strict=True)),
    **{"≠": "!=", "≤": "<=", "≥": ">="},
}
CURLY_QUOTES = "[“”‘’＂＇]"
BLOCK_WORDS = r"\s*(def|if|elif|else|for|while|class|try|except|with)\b"

# By a pattern in Python's message. The first that fits is used.
ADVICE = [
    (
        r"expected an indented block",
        N_(
            "After a line that ends in `:`, the next line must be indented. "
            "Start line {line} with four more spaces than the line with the colon."
        ),
    ),
    (
        r"unexpected indent",
        N_(
            "Line {line} starts with spaces that Python did not expect. Line it up with the "
            "line above. Only a line that ends in `:` starts a new indent."
        ),
    ),
    (
        r"unindent does not match|inconsistent use of tabs",
        N_(
            "Line {line} does not line up with any line above it. "
            "Indent in steps of exactly four spaces."
        ),
    ),
    (
        r"'(?P<word>return|break)' outside",
        N_(
            "The `{word}` on line {line} is not inside the block that it belongs to. "
            "Indent it, so that it sits under its `def` or its loop."
        ),
    ),
    (
        r"unterminated (f-)?string",
        N_("A string on line {line} starts with a quote and never ends. Add its closing quote."),
    ),
    (
        r"'(?P<bracket>.)' was never closed",
        N_("The `{bracket}` on line {line} has no partner. Add the bracket that closes it."),
    ),
    (
        r"unmatched|closing parenthesis",
        N_("The brackets on line {line} do not pair up. Each one that opens needs one to close."),
    ),
    (
        r"Missing parentheses in call to 'print'",
        N_('`print` needs round brackets, like this: `print("rock")`.'),
    ),
    (
        r"forgot a comma",
        N_("On line {line}, two things stand side by side. Is a comma or a quote missing?"),
    ),
]


def advice_on_syntax(error: SyntaxError, source: str) -> Message | None:
    message, line = str(error.msg), error.lineno or 1
    text = (error.text or "".join(source.split("\n")[line - 1 : line])).rstrip()
    if advice := _look_alike(message, text, line) or _block_opener(message, text, line):
        return advice
    for pattern, template in ADVICE:
        if found := re.search(pattern, message):
            return say(_(template), line=line, **found.groupdict())
    if "instead of '='" in message:
        return _equals_advice(line)
    otherwise = _(
        "Python could not read line {line}. Look just before the little `^`, and at the end of "
        "the line above, for a missing quote, bracket or comma, or for a space inside a name."
    )
    return say(otherwise, line=line)


def _look_alike(message: str, text: str, line: int) -> Message | None:
    if named := re.search(r"invalid (?:non-printable )?character.*U\+([0-9A-F]+)", message):
        character = chr(int(named[1], 16))
    elif "unterminated" in message and (curly := re.search(CURLY_QUOTES, text)):
        character = curly[0]
    elif wide := re.search("[０-９]", text) if "invalid decimal" in message else None:
        character = wide[0]
    else:
        return None
    meant = LOOK_ALIKES.get(character) or unicodedata.normalize("NFKC", character)
    name = unicodedata.name(character, "?").lower()
    if character.isspace():
        advice = _("Line {line} has an unusual space in it ({name}). Type an ordinary space there.")
    elif not character.isprintable():
        advice = _("Line {line} has an invisible character in it ({name}). Type the line afresh.")
    elif meant.isascii():
        advice = _(
            "Line {line} has the character `{character}` ({name}), which Python cannot read. "
            "Type `{meant}` instead, with your keyboard set to English."
        )
    else:
        advice = _("Line {line} has the character `{character}`, which only works inside quotes.")
    return say(advice, line=line, character=character, name=name, meant=meant)


def _block_opener(message: str, text: str, line: int) -> Message | None:
    """Advice on the first line of an `if`, a `def` or a loop."""
    code = re.sub(r"\"[^\"]*\"|'[^']*'", '""', text).partition("#")[0].rstrip()
    word = re.match(BLOCK_WORDS, code, re.IGNORECASE)
    if re.search("indent|never closed|unterminated|unmatched|closing", message):
        return None
    if re.search(r"=[<>]", code):
        return say(_("On line {line}, the `=` goes second: `>=` or `<=`."), line=line)
    if re.match(r"\s*(if|elif|while|return)\b[^=(]*[^=!<>:]=[^=]", code):
        return _equals_advice(line)
    if word is None:
        return None
    if word[1] != word[1].lower():
        advice = _("Python's own words have no capitals. On line {line}, write `{word}`.")
    elif re.match(r"\s*else\s+if\b", code):
        advice = _("Python spells `else if` as one word: `elif`. See line {line}.")
    elif re.match(r"\s*else\s+\w", code):
        advice = _("`else` takes no question. On line {line}, write `else:` or use `elif`.")
    elif word[1] == "def" and "(" not in code:
        advice = _("On line {line}, the function's name needs `()` after it, and then a `:`.")
    elif "expected ':'" in message or (":" not in code and "instead of '='" not in message):
        advice = _("Line {line} starts with `{word}`, so it has to end with a colon, `:`.")
    elif word[1] in ("else", "elif") and re.fullmatch(r"\s*(else|elif .*\S)\s*:", code):
        advice = _(
            "The `{word}` on line {line} has to line up with its `if`, with only indented lines "
            "between them. If it does, look for a slip in the line itself."
        )
    else:
        return None
    return say(advice, line=line, word=word[1].lower())


def _equals_advice(line: int) -> Message:
    advice = _(
        "One `=` stores a value under the name on its left. "
        "To ask whether two things are equal, on line {line}, use two: `==`."
    )
    return say(advice, line=line)
