"""Judges a learner's widgets by pressing their buttons, and reading their labels."""

import html
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

import ipywidgets as widgets

from parlor_teach.cards import classes as finished
from parlor_teach.judging.judges import must_mention
from parlor_teach.judging.trial import Attempt, Judge, Script, Trial
from parlor_teach.text.message import show
from parlor_teach.text.phrasebook import Phrasebook

from ..common.cards import must_agree, must_crown_only, shows
from ..common.screens import CARD, POT, must_label_rightly, must_tell_the_move

_ = Phrasebook.beside(__file__)


NEW_GAME = "game = finished.CardGame({}, [-10, -25])"


def press(button: Any) -> None:
    """`Button.click` would swallow an error in the callback."""
    if not button.disabled:
        for callback in list(button._click_handlers.callbacks):
            callback(button)


def _parts(widget: Any) -> list[Any]:
    return [widget, *(part for each in getattr(widget, "children", ()) for part in _parts(each))]


def _words_on(board: Any) -> str:
    def words(part: Any) -> str:
        if isinstance(part, widgets.HTML):
            return html.unescape(re.sub(r"<[^>]*>", "", part.value))
        return str(getattr(part, "value", "")) + " " + getattr(part, "description", "")

    return " ".join(" ".join(map(words, _parts(board))).split())


@contextmanager
def _closed_afterwards() -> Iterator[None]:
    """Or every check would leave its widgets open in the browser."""
    made: list[Any] = []
    widgets.Widget.on_widget_constructed(made.append)
    try:
        yield
    finally:
        widgets.Widget.on_widget_constructed(None)
        for each in made:
            each.close()


def with_widgets(judge: Callable[[Trial, Script], None], name: str) -> Judge:
    @wraps(judge)
    def judge_and_close(trial: Trial, answer: object) -> None:
        with _closed_afterwards():
            judge(trial, Script(trial, finished=finished, press=press, **{name: answer}))

    return judge_and_close


def _must_name(attempt: Attempt, part: object) -> None:
    must_mention(attempt, part)
    if "Player(" in attempt.run.value:
        raise attempt.wrong(_("`{call}` gave `{got}`, with a whole player in it. Add `.name`."))


def judge_status(trial: Trial, status: object) -> None:
    script = Script(trial, finished=finished, status=status)
    script.do('game = finished.CardGame(["Ann", "Bo", "Cy"], [-23])')
    for moves, parts in (([], ("Ann", -23, 0)), (["pass_on"] * 4, ("Bo", -23, 4))):
        for move in moves:
            script.do(f"game.{move}()")
        for part in parts:
            _must_name(attempt := script.ask("status(game)"), part)
        must_label_rightly(attempt, attempt.run.value, (CARD, parts[1]), (POT, parts[2]))
    script.do("game.take()")
    must_mention(attempt := script.ask("status(game)"), "Cy")
    if any(shows(attempt.run.value, each) for each in ("Ann", "Bo")) or "None" in attempt.run.value:
        raise attempt.wrong(_("`{call}` gave `{got}`, but it should name just the winners."), "end")
    script = Script(trial, finished=finished, status=status)
    script.do('game = finished.CardGame(["Ann", "Bo", "Cy"], [-23])')
    script.do("game.take()")
    must_mention(script.ask("status(game)"), "Bo", "Cy")


def _try_button(trial: Trial, script: Script) -> None:
    script.do(NEW_GAME.format('["Ann", "Bo"]'))
    script.do("button = pass_button(game)")
    button = script.ask("button")
    if not isinstance(button.run.value, widgets.Button):
        raise button.wrong(_("`{call}` is `{got}`, but it should be a `Button`."))
    for presses in range(3):
        attempt = script.ask("game.pot")
        if attempt.run.value != presses:
            problem = _("`{call}` is `{got}`, but it should be `{want}`.")
            raise attempt.wrong(problem, "deaf" if presses else "early", presses)
        script.do("press(button)")


def judge_log(trial: Trial, game_class: object) -> None:
    lines = ['game = LoggedGame(["Ann", "Bo"], [-10, -25])']
    moves = [("pass_on", "Ann", -10), ("take", "Bo", -10), ("take", "Ann", -25)]
    script = Script(trial, LoggedGame=game_class)
    script.do(lines[0])
    script.ask("game.log").must_give([])
    for count, (move, name, card) in enumerate(moves, start=1):
        lines.append(f"game.{move}()")
        names = {"LoggedGame": game_class}, {"LoggedGame": finished.CardGame}
        must_agree(trial, *names, lines, ["game.pot", "game.turn", "game.card"])
        script.do(lines[-1])
        script.ask("len(game.log)").must_give(count)
        for part in (name, card):
            _must_name(attempt := script.ask("game.log[-1]"), part)
        must_tell_the_move(attempt, attempt.run.value, card, took=move == "take")
    script.do(lines[0])
    script.ask("game.log").must_give([])


def _must_be_current(script: Script) -> None:
    board, game = script.ask("board"), script.ask("game").run.value
    words = _words_on(board.run.value)
    facts = [] if game.is_over else [game.card, game.pot]
    for fact in (*facts, *(part for each in game.players for part in (each.name, each.score))):
        if not shows(words, fact):
            problem = _("The board says `{words}`, but it should show `{fact}` now.")
            raise board.wrong(problem, "stale", words=words, fact=fact)
    if re.search(r"\[dim\]|Player\(", words) or words.count("Ann") > 2:
        problem = _("The board says `{words}`. Some of that is not meant for the players.")
        raise board.wrong(problem, "litter", words=words)
    news = _words_on(getattr(board.run.value, "news", board.run.value))
    if game.is_over:
        if not all(shows(news, name) for name in game.winners()):
            problem = _("The game is over, but `board.news` says `{words}`, and not who won.")
            raise board.wrong(problem, "stale", words=news)
        must_crown_only(board, news, game.winners())
    else:
        must_label_rightly(board, news, (CARD, game.card), (POT, game.pot))
    can_pass = not game.is_over and game.current.passes > 0
    script.ask("board.pass_button.disabled").must_give(not can_pass)
    script.ask("board.take_button.disabled").must_give(game.is_over)


def _try_board(trial: Trial, script: Script) -> None:
    games = [
        (["Ann", "Bo"], [], ["pass", "take", "pass", "pass", "take"]),
        (["Ann", "Bo", "Cy"], ["game.players[1].passes = 0"], ["pass", "take", "take"]),
    ]
    for names, changes, moves in games:
        twin = finished.CardGame(names, [-10, -25])
        for line in (NEW_GAME.format(show(names)), *changes, "board = Board(game)"):
            script.do(line)
        twin.players[1].passes = script.ask("game.players[1].passes").run.value
        board = script.ask("board")
        for name in ("take_button", "pass_button"):
            if script.ask(f"board.{name}").run.value not in _parts(board.run.value):
                problem = _("`{name}` is not among the board's children, so nobody can see it.")
                raise board.wrong(problem, "hidden", name=name)
        _must_be_current(script)
        for move in moves:
            script.do(f"press(board.{move}_button)")
            (twin.take if move == "take" else twin.pass_on)()
            script.ask("game.card, game.pot").must_give((twin.card, twin.pot))
            _must_be_current(script)


def judge_robots(trial: Trial, game_class: object) -> None:
    deals = [
        ('["You", "R1"], [-30, -20]', ["pass_on"], (0, -30, 2)),
        ('["You", "R1", "R2"], [-30, -20]', ["pass_on"], (0, -30, 3)),
        ('["You", "R1"], [-9, -3, -20]', ["take"], (0, -3, 1)),
        ('["You", "R1"], [-3, -20]', ["pass_on"], (0, -20, 0)),
        ('["You", "R1"], [-20, -5]', ["players[1].cards = [-19]", "pass_on"], (0, -5, 0)),
        ('["You", "R1"], [-30, -5]', ["players[1].passes = 1", "pass_on"], (0, -30, 2)),
        ('["You", "R1"], [-4, -20]', ["pass_on"], (0, -4, 2)),
        ('["You", "R1", "R2"], [-9]', ["take"], (1, None, 0)),
        ('["You", "R1"], [-35, -20]', ["players[1].passes = 0", "pass_on"], (0, -20, 0)),
    ]
    for arguments, moves, want in deals:
        script = Script(trial, RobotGame=game_class)
        script.do(f"game = RobotGame({arguments})")
        for move in moves:
            script.do(f"game.{move}" if "=" in move else f"game.{move}()")
        script.ask("game.turn, game.card, game.pot").must_give(want)


judge_pass_button = with_widgets(_try_button, "pass_button")
judge_board = with_widgets(_try_board, "Board")
