"""Plain advice on code that Python cannot read."""

import re
import unicodedata

from parlor_teach.text.message import Message, say
from parlor_teach.text.translation import N_, _

# Look-alikes that Unicode normalisation leaves alone.
LOOK_ALIKES = {
    **dict.fromkeys("“”„「」『』", '"'),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("–—−", "-"),
    **dict(zip("。、【】《》×÷", ".,[]<>*/", strict=True)),
    **{"≠": "!=", "≤": "<=", "≥": ">="},
}
CURLY_QUOTES = "[“”‘’＂＇]"
LONGEST_LINE = 500  # characters that the patterns look at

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
            "Line {line} starts with spaces that Python did not expect. Either move it under "
            "the line with a `:` that it belongs to, or line it up with the line above."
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
        r"f-string: unmatched '\['",
        N_(
            "On line {line}, a quote inside the curly brackets ends the f-string early. "
            "Put that value in a variable first, and use the variable in the f-string."
        ),
    ),
    (
        r"(prior to|before) global declaration",
        N_("`global` has to come first. Move line {line} to the top of its function."),
    ),
    (
        r"unmatched|closing parenthesis",
        N_("The brackets on line {line} do not pair up. Each one that opens needs one to close."),
    ),
    (
        r"Missing parentheses in call to 'print'",
        N_('`print` needs round brackets, like this: `print("rock")`.'),
    ),
]

# By a pattern in the line itself, once its strings are emptied and its comment is dropped.
LINE_ADVICE = [
    (
        r"\.\.\.\s*\S|[\w\"]\s*\.\.\.",
        N_("Delete the three dots on line {line}. They only marked the gap."),
    ),
    (
        r"^\s*(?=[A-Z])(?i:(?P<word>def|if|elif|else|for|while|class|return|import))\b",
        N_("Python's own words have no capitals. On line {line}, write `{word}`."),
    ),
    (r"^\s*global .*=", N_("`global` takes only a name. Store into it on the next line.")),
    (r"^\s*else\s+if\b", N_("Python spells `else if` as one word: `elif`. See line {line}.")),
    (
        r"^\s*else\s+\w",
        N_("`else` takes no question. On line {line}, write `else:` or use `elif`."),
    ),
    (r"^\s*elif\s*:", N_("`elif` needs a question. On line {line}, add one, or write `else:`.")),
    (
        r"^\s*def [^(]*$",
        N_("On line {line}, the function's name needs `()` after it, and then a `:`."),
    ),
    (
        r"^\s*def \w+\((.*,)?\s*[\"\d]",
        N_(
            "The brackets of a `def` hold names, not values. The values come later, from each call."
        ),
    ),
    (r"=[<>]", N_("On line {line}, the `=` goes second: `>=` or `<=`.")),
    (
        r"\b(and|or)\s*[=!<>]",
        N_("On line {line}, each side of `and` or `or` has to be a whole comparison."),
    ),
    (
        r"^\s*return\s*(\w+\s*=\s*f?\"|=)",
        N_("`return` takes no `=`. Put the value straight after it."),
    ),
    (
        r"\"\s*=(?!=)\s*[\"\[\d]",
        N_("In a dictionary, a colon goes between key and value, not `=`."),
    ),
    (
        r"=\s*[\[(]\s*\"\"\s*:",
        N_("Pairs with colons make a dictionary, which needs curly brackets."),
    ),
    (
        r"^\s*(if|elif|while|return)\b.*(?<![=!<>:])(?<!key)=(?!=)",
        N_(
            "One `=` stores a value under the name on its left. "
            "To ask whether two things are equal, on line {line}, use two: `==`."
        ),
    ),
    (
        r"^\s*(?P<word>def|if|elif|else|for|while|class|try|except|with)\b(?!.*:(?![^\[{]*[\]}]))",
        N_("Line {line} starts with `{word}`, so it has to end with a colon, `:`."),
    ),
    (
        r"^\s*(?P<word>else|elif)\b.*:$",
        N_(
            "The `{word}` on line {line} has to line up with its `if`, with only indented lines "
            "between them. If it does, look for a slip in the line itself."
        ),
    ),
    (
        r"\bf\"\"\S",
        N_("A quote inside the f-string on line {line} ends it early. Inside, use `'` quotes."),
    ),
    (
        r"\([^)]*$",
        N_("The `(` on line {line} is never closed. Add a `)`."),
    ),
]


def advice_on_syntax(error: SyntaxError, source: str) -> Message | None:
    message, line = str(error.msg), error.lineno or 1
    text = "".join(source.split("\n")[line - 1 : line]) if error.text is None else error.text
    code = re.sub(r"\"[^\"]*\"|'[^']*'", '""', text[:LONGEST_LINE]).partition("#")[0].rstrip()
    if advice := _look_alike(message, text, line):
        return advice
    for table, subject in ((ADVICE, message), (LINE_ADVICE, code)):
        for pattern, template in table:
            if found := re.search(pattern, subject):
                words = {name: word.lower() for name, word in found.groupdict().items()}
                return say(_(template), line=line, **words)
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
