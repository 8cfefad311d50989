"""Play a friend: messages, a small client, and a throw that is sealed with a salted hash."""

import json
from functools import partial
from typing import Any

from parlor_teach.exercises.definition import Edit, Exercise, Kind, Lesson, Mistake
from parlor_teach.exercises.judges import (
    because,
    every,
    gives,
    must_be_text,
    one_each,
    predicts,
    raises,
    returns,
)
from parlor_teach.exercises.pretend_referee import Complaint, Wire
from parlor_teach.exercises.thinking_unit import BEYOND, imports
from parlor_teach.exercises.trial import Trial
from parlor_teach.game import PrivateRandom
from parlor_teach.procedural import friends as ready
from parlor_teach.rps import THROWS
from parlor_teach.text.listing import model_answer
from parlor_teach.text.message import say, show
from parlor_teach.text.translation import N_, _

from_reference = partial(model_answer, ready)
SALT = "5f2c"


def _judge_message(trial: Trial, move_message: object) -> None:
    def judge_one(move: Any) -> None:
        attempt = trial.call(move_message, move)
        text, want = must_be_text(attempt), ready.move_message(move)
        sent = trial.attempt(json.loads, text)
        if sent.run.stoppage:
            raise attempt.wrong(_("`{call}` gave `{got}`, which is not JSON."), "not-json")
        if sent.run.value != json.loads(want):
            attempt.must_give(want)

    every(["rock", "paper", 3], judge_one)


def paper_then_rock(history: list[list[str]]) -> str:
    """It ties now and then, and needs the history to know when."""
    return "rock" if history and history[-1][0] == "paper" else "paper"


def only_scissors(history: object) -> str:
    return "scissors"


def _judge_client(trial: Trial, play_match: object) -> None:
    for seat, strategy, wins in (
        (0, paper_then_rock, True),
        (0, only_scissors, False),
        (1, paper_then_rock, True),
        (1, only_scissors, False),
    ):
        wire = Wire(seat)
        attempt = trial.attempt(play_match, wire, "Ann", strategy)
        if attempt.run.stoppage and isinstance(error := attempt.run.stoppage.error, Complaint):
            wrong = attempt.wrong("", "waiting" if "recv" in str(attempt.run.stoppage.line) else "")
            wrong.summary = say(str(error))
            raise wrong
        attempt.must_finish()
        if not wire.match.is_over:
            raise attempt.wrong(_("`{call}` returned before the match was over."), "early")
        if wire.name != "Ann" or len(wire.match.view()) != 2 + wins:
            raise attempt.wrong(
                _("`{call}` should use the name and the strategy that it is given.")
            )
        attempt.must_give(wins)


def _told(seat: int, throws: list[str | None]) -> dict[str, str | None]:
    return {"mine": throws[seat], "theirs": None if None in throws else throws[1 - seat]}


def _judge_seal(trial: Trial, seal: object) -> None:
    salts = []
    for throw in (*THROWS, "rock"):
        attempt = trial.call(seal, throw)
        match attempt.run.value:
            case (str(sealed), str(salt)) if sealed == ready.fingerprint(throw + salt):
                salts.append(salt)
            case _:
                problem = _(
                    "`{call}` gave `{got}`. It should give two strings: "
                    "the fingerprint of the throw with the salt after it, and then that salt."
                )
                raise attempt.wrong(problem, "pair")
    with PrivateRandom(1):
        first = trial.call(seal, "rock").run.value
    with PrivateRandom(1):
        if len(set(salts)) > 1 and trial.call(seal, "rock").run.value == first:
            raise attempt.wrong(_("A seed can repeat that salt. Use `secrets`, and not `random`."))
    if len(set(salts)) < len(salts):
        raise attempt.wrong(_("`{call}` used the same salt twice."), "reused")
    if min(map(len, salts)) < 16:
        problem = _("The salt `{salt}` is so short that a computer could try every one like it.")
        raise attempt.wrong(problem, "short", salt=show(min(salts, key=len)))


MESSAGE = Exercise(
    name="net-move-message",
    title=N_("Say it in JSON"),
    answers=("move_message",),
    starter="""
        def move_message(move):
            ...
        """,
    model=from_reference("move_message"),
    also_right=[
        'def move_message(move):\n    return json.dumps(dict(move=move, type="move", version=1))'
    ],
    judge=_judge_message,
    on_pass=N_("The same message carries a throw, a take in Nim, or a pass at cards."),
    hints=[
        N_("Copy the shape of `join_message`, above."),
        N_('The dictionary has three keys: `"version"`, `"type"` and `"move"`.'),
        N_('The type is the word `"move"`, in quotes. The move is the parameter, without them.'),
    ],
    mistakes=[
        Mistake(
            N_("A dictionary cannot travel down a wire. Turn it into text with `json.dumps`."),
            Edit("json.dumps", ""),
            because("not-text"),
        ),
        Mistake(
            N_("`str` writes Python's own spelling, with single quotes. Use `json.dumps`."),
            Edit("json.dumps", "str"),
            because("not-json"),
        ),
    ],
)

PREDICT = Exercise(
    name="net-predict-tuple",
    title=N_("Lost in the post"),
    answers=("prediction",),
    kind=Kind.PREDICT,
    starter="prediction = ...  # the value itself, with its brackets",
    model='prediction = [["rock", "paper"]]',
    also_right=['prediction = [list(("rock", "paper"))]'],
    judge=predicts([["rock", "paper"]]),
    on_pass=N_("Your strategies will not mind: a list of two unpacks just as a tuple does."),
    hints=[
        N_("Look at the view in the conversation above. What kind of brackets does JSON use?"),
        N_("JSON has lists, dictionaries, strings, numbers, booleans and `null`. Nothing else."),
        N_("So the tuple is sent as a list, and nothing at the far end knows that it was a tuple."),
    ],
    mistakes=[
        Mistake(
            N_("That is what was sent. But JSON has no round brackets."),
            'prediction = [("rock", "paper")]',
        ),
    ],
)

CLIENT = Exercise(
    name="net-client",
    title=N_("A client of your own"),
    answers=("play_match",),
    starter="""
        def play_match(wire, name, strategy):
            wire.send(ready.join_message(name))
            ...
        """,
    model=from_reference("play_match"),
    also_right=[
        """
        def play_match(wire, name, strategy):
            wire.send(ready.join_message(name))
            message = {}
            while not message.get("over"):
                if message.get("moves"):
                    wire.send(ready.move_message(strategy(message["view"])))
                message = json.loads(wire.recv())
            return message["winners"] == [message["seat"]]
        """
    ],
    judge=_judge_client,
    on_pass=N_("It knows no rules at all, so it can play Nim and cards through a referee too."),
    hints=[
        N_("Start a `while True:` loop with `message = json.loads(wire.recv())`."),
        N_('Only look inside when `message["type"] == "state"`. Test `message["over"]` first.'),
        N_('To move, `wire.send(ready.move_message(strategy(message["view"])))`.'),
    ],
    mistakes=[
        Mistake(
            N_('Only a state has that key. Look at `message["type"]` before anything else.'),
            Edit('message["type"] == "state"', "True"),
            lambda wrong: raises(KeyError)(wrong) and str(wrong.error) in ("'over'", "'moves'"),
        ),
        Mistake(
            N_("What arrives is a string. `json.loads` makes it a dictionary."),
            Edit("json.loads(wire.recv())", "wire.recv()"),
            raises(TypeError, "string indices"),
        ),
        Mistake(
            N_("Answer every state that has moves in it, and stop listening when one is over."),
            Edit('message["moves"] != []', "False"),
            because("waiting"),
        ),
        Mistake(
            N_('Your seat is `message["seat"]`. Return whether that is `in message["winners"]`.'),
            Edit('message["seat"] in', "0 in"),
            lambda wrong: isinstance(wrong.got, bool),
        ),
    ],
)

LEAK = Exercise(
    name="net-leak",
    title=N_("The referee who talked"),
    answers=("tell",),
    kind=Kind.BUG_HUNT,
    starter="""
        def tell(seat, throws):
            mine, theirs = throws[seat], throws[1 - seat]
            return {"mine": mine, "theirs": theirs}
        """,
    model="""
        def tell(seat, throws):
            mine, theirs = throws[seat], throws[1 - seat]
            if mine is None:
                theirs = None
            return {"mine": mine, "theirs": theirs}
        """,
    also_right=[Edit("mine is None", "None in throws")],
    judge=returns(
        _told,
        [
            (seat, throws)
            for throws in (["rock", None], [None, "paper"], ["rock", "paper"], [None, None])
            for seat in (1, 0)
        ],
    ),
    on_pass=N_("Hiding it on the screen would not do. What is secret must never be sent."),
    hints=[
        N_("In the clue, seat 1 has not thrown yet. What has it just been told?"),
        N_("A player may see the other throw only when their own is in."),
        N_("If `mine is None`, set `theirs` to `None` before the `return`."),
    ],
    mistakes=[
        Mistake(
            N_("Now nobody ever finds out. Once both throws are in, show both."),
            Edit("mine is None", "True"),
        ),
    ],
)

CRACK = Exercise(
    name="net-crack",
    title=N_("Break the seal"),
    answers=("crack",),
    starter="""
        def crack(sealed):
            ...
        """,
    model="""
        def crack(sealed):
            for throw in rps.THROWS:
                if ready.fingerprint(throw) == sealed:
                    return throw
        """,
    also_right=[
        "def crack(sealed):\n    return {ready.fingerprint(t): t for t in rps.THROWS}[sealed]"
    ],
    judge=returns(
        {ready.fingerprint(throw): throw for throw in THROWS}.get,
        one_each(*map(ready.fingerprint, THROWS)),
    ),
    on_pass=N_("That is also how short passwords are found, with a longer list of guesses."),
    hints=[
        N_("You cannot run a hash backwards. But you can run it forwards, as often as you like."),
        N_("There are only three things that your friend could have sealed."),
        N_("Loop over `rps.THROWS`, and return the one whose fingerprint is equal to `sealed`."),
    ],
    mistakes=[
        Mistake(
            N_("No throw matched. Compare `sealed` with the fingerprint of each throw."),
            Edit("ready.fingerprint(throw) == sealed", "throw == ready.fingerprint(sealed)"),
            gives(None),
        ),
    ],
)

SEAL = Exercise(
    name="net-seal",
    title=N_("Add salt"),
    answers=("seal",),
    starter="""
        def seal(throw):
            ...  # return two things: the fingerprint, and the salt
        """,
    model=from_reference("seal"),
    also_right=[Edit("token_hex(16)", "token_urlsafe()")],
    judge=_judge_seal,
    on_pass=N_("Your `crack` would now need more guesses than there are grains of sand on Earth."),
    hints=[
        N_("Make the salt first, and keep it in a variable. You need it twice."),
        N_("The salt is `secrets.token_hex(16)`, and `+` joins it on after the throw."),
        N_("End with `return ready.fingerprint(throw + salt), salt`."),
    ],
    mistakes=[
        Mistake(
            N_(
                "The fingerprint is of `throw + salt`, and it comes first. "
                "After it comes that very salt."
            ),
            Edit("salt), salt", "salt), secrets.token_hex(16)"),
            because("pair"),
        ),
        Mistake(
            N_("Your friend learns the salt after one round. Make a new one in every call."),
            Edit("secrets.token_hex(16)", '"my very own secret salt"'),
            because("reused"),
        ),
    ],
)

HONEST = Exercise(
    name="net-honest",
    title=N_("Catch a cheat"),
    answers=("is_honest",),
    stretch=True,
    starter="""
        def is_honest(sealed, throw, salt):
            ...
        """,
    model="""
        def is_honest(sealed, throw, salt):
            return throw in rps.THROWS and ready.fingerprint(throw + salt) == sealed
        """,
    also_right=[from_reference("is_honest")],
    judge=returns(
        ready.is_honest,
        [
            (ready.fingerprint("rock" + SALT), throw, salt)
            for throw, salt in (("rock", SALT), ("paper", SALT), ("rock", "9"), ("ro", "ck" + SALT))
        ],
    ),
    on_pass=N_("Two people with only a chat window can now play fairly. Try it."),
    hints=[
        N_("Seal their throw again yourself, with the salt that they have shown you."),
        N_("Compare your fingerprint with the one that they sent at the start."),
        N_("Join that comparison, with `and`, to `throw in rps.THROWS`."),
    ],
    mistakes=[
        Mistake(
            N_("The fingerprint matches, because some letters moved into the salt. Is it a throw?"),
            Edit("throw in rps.THROWS and ", ""),
        ),
    ],
)

LESSON = Lesson(
    stem="24_play_a_friend",
    title=N_("Play a friend"),
    unit=BEYOND,
    imports=imports(
        "friends",
        "import hashlib",
        "import json",
        "import secrets",
        "from parlor_teach import rps",
        "from parlor_teach.network import host, join",
        "from websockets.sync.client import connect",
    ),
    exercises=[MESSAGE, PREDICT, CLIENT, LEAK, CRACK, SEAL, HONEST],
)
