"""The record of the games that a person has finished."""

import secrets
from typing import Any, NamedTuple

from parlor_teach.game import Game
from parlor_teach.storage.records import keep, recall, records_file, timestamp
from parlor_teach.text.message import Message, say
from parlor_teach.text.translation import _

KIND = "games"
UNDONE = "undone"  # a file of its own, since earlier releases take each line of games for a game


class Occasion(NamedTuple):
    game: str
    opponent: str


def result_for(seat: int, game: Game) -> str:
    winners = game.winners
    return "lose" if seat not in winners else "win" if len(winners) == 1 else "tie"


def new_game_id() -> str:
    return secrets.token_hex(8)  # not from `random`, which learners seed


def record_game(
    occasion: Occasion, game: Game, seat: int, game_id: str | None = None
) -> Message | None:
    """Records with one id are one game. Returns a notice where the folder cannot be written."""
    facts = {**occasion._asdict(), "result": result_for(seat, game), "players": game.players}
    if facts["result"] == "tie":
        facts["shared_by"] = len(game.winners)
    if occasion.game == "rps":
        facts["rounds"] = game.view(seat)
    return _saved(KIND, **facts, played_at=timestamp(), id=game_id or new_game_id())


def record_undo(game_id: str) -> Message | None:
    """The game's end was taken back, so its record no longer counts."""
    return _saved(UNDONE, id=game_id)


def _saved(kind: str, **fields: object) -> Message | None:
    try:
        keep(kind, **fields)
    except OSError as error:
        problem = _("This game could not be saved in `{file}`: {why}.")
        return say(problem, file=records_file(kind), why=error.strerror)
    return None


def recorded_games() -> tuple[list[dict[str, Any]], list[Message]]:
    """Each game that stands, once, oldest first."""
    records, notices = recall(KIND, game=str, opponent=str, result=str)
    undone, more_notices = recall(UNDONE, id=str)
    games, spent = [], {each["id"] for each in undone}
    for record in sorted(records, key=lambda record: str(record.get("played_at", ""))):
        if not isinstance(game_id := record.get("id"), str):  # as in the first release
            games.append(record)
        elif game_id not in spent:
            games.append(record)
            spent.add(game_id)
    return games, notices + more_notices
