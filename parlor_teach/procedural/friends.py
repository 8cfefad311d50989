"""A small client for the referee, and a way to do without one."""

import hashlib
import json
import secrets
from collections.abc import Callable
from typing import Any, TypeAlias

Strategy: TypeAlias = Callable[[Any], str]


def join_message(name: str) -> str:
    return json.dumps({"version": 1, "type": "join", "name": name})


def move_message(move: str) -> str:
    return json.dumps({"version": 1, "type": "move", "move": move})


def play_match(wire: Any, name: str, strategy: Strategy) -> bool:
    wire.send(join_message(name))
    while True:
        message = json.loads(wire.recv())
        if message["type"] == "state":
            if message["over"]:
                return message["seat"] in message["winners"]
            if message["moves"] != []:
                wire.send(move_message(strategy(message["view"])))


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8")).hexdigest()


def seal(throw: str) -> tuple[str, str]:
    salt = secrets.token_hex(16)
    return fingerprint(throw + salt), salt


def is_honest(sealed: str, throw: str, salt: str) -> bool:
    return throw in ["rock", "paper", "scissors"] and fingerprint(throw + salt) == sealed
