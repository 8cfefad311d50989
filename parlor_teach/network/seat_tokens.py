"""The tokens that return a player to a seat, as the course folder keeps them."""

from contextlib import suppress

from parlor_teach.storage.records import keep, recall
from parlor_teach.text.typed import plain

TOKENS = "seats"
MOST_OFFERED = 40  # which fit in one message


def room_of(address: str) -> str:
    """Its port and code, since one computer goes by several names."""
    return plain(str(address)).rstrip("/").rpartition(":")[2]


def stored_tokens(address: str, name: str) -> list[str]:
    """The seats that this name has asked for or been given. The likeliest is last."""
    stored, _notices = recall(TOKENS, address=str, name=str, token=str)
    here = [each for each in stored if room_of(each["address"]) == room_of(address)]
    tokens = [
        each["token"]
        for key in ("asked_as", "name")
        for each in here
        if each.get(key) == plain(name)
    ]
    return list(dict.fromkeys(reversed(tokens)))[:MOST_OFFERED][::-1]


def store_token(address: str, asked_as: str, given: str, token: str) -> None:
    """A second Sam asks as "Sam", and is given "Sam 2". Either name leads back to the seat."""
    names = {"name": plain(given) if asked_as else "", "asked_as": plain(asked_as)}
    with suppress(OSError):  # without it, the seat is lost only if the connection is
        keep(TOKENS, address=address, token=token, **names)
