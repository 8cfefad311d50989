"""The record of the games that a person has finished."""

from typing import Any, NamedTuple

from parlor_teach.game import Game
from parlor_teach.storage.records import keep, recall, records_file, timestamp
from parlor_teach.text.message import Message, say
from parlor_teach.text.translation import _

KIND = "games"


class Occasion(NamedTuple):
    game: str
    opponent: str


def result_for(seat: int, game: Game) -> str:
    winners = game.winners
    return "lose" if seat not in winners else "win" if len(winners) == 1 else "tie"


def record_game(occasion: Occasion, game: Game, seat: int) -> Message | None:
    """Returns a notice where the folder cannot be written."""
    facts = {**occasion._asdict(), "result": result_for(seat, game), "players": game.players}
    if occasion.game == "rps":
        facts["rounds"] = game.view(seat)
    try:
        keep(KIND, **facts, played_at=timestamp())
    except OSError as error:
        problem = _("This game could not be saved in `{file}`: {why}.")
        return say(problem, file=records_file(KIND), why=error.strerror)
    return None


def recorded_games() -> tuple[list[dict[str, Any]], list[Message]]:
    return recall(KIND, game=str, opponent=str, result=str)
