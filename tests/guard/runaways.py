"""Bodies for a function `f(mine, theirs)` that never returns properly, and what each is told."""

LOOP, INPUT, SLEEP = "a loop that never ends", "nobody is there to type", "Take the pause out"
EXIT, RECURSION, PRINTING = "would shut Python down", "calls itself", "kept printing"

PLAIN = [
    ("while True: pass", LOOP),
    ("return [n for n in __import__('itertools').count() if n < 0]", LOOP),
    ("while True: print('rock')", PRINTING),
    ("return input('?')", INPUT),
    ("__import__('time').sleep(60)", SLEEP),
    ("sleep(60)", SLEEP),
    ("exit()", EXIT),
    ("quit()", EXIT),
]
RAISED_BY_PYTHON = [("return f(mine, theirs)", RECURSION), ("__import__('sys').exit()", EXIT)]


def source(body, wrapping):
    return "from time import sleep\ndef f(mine, theirs):\n" + wrapping.format(body=body)


ALONE = "    {body}\n"
SWALLOWED = "    try:\n        {body}\n    except:\n        return 'tie'\n"
RETRIED = "    while True:\n        try:\n            {body}\n        except:\n            pass\n"
