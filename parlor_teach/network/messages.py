"""What goes over the wire: one JSON object a message. docs/network.md describes each kind."""

import json
from typing import Any

from parlor_teach.text.failure import Failure
from parlor_teach.text.message import show
from parlor_teach.text.translation import _

VERSION = 1
LONGEST = 2000  # characters in a player's message
Message = dict[str, Any]


class NetworkError(Failure):
    pass


class Refusal(Exception):
    """`code` is for programs, and `reason` is for people."""

    def __init__(self, code: str, reason: str, **details: object) -> None:
        super().__init__(reason)
        self.code, self.reason, self._details = code, reason, details

    def encoded(self) -> str:
        return encode("refused", code=self.code, reason=self.reason, **self._details)


def encode(kind: str, **fields: object) -> str:
    return json.dumps({"version": VERSION, "type": kind, **fields})


def decode(text: str | bytes) -> Message:
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        raise Refusal("malformed", _("That message is not JSON.")) from None
    if not isinstance(message, dict) or not isinstance(message.get("type"), str):
        raise Refusal("malformed", _('A message is a JSON object, with a "type".'))
    if type(message.get("version")) is not int or message["version"] != VERSION:
        problem = _('This end speaks "version": {ours}, but the message has {theirs}.')
        raise Refusal("version", problem.format(ours=VERSION, theirs=show(message.get("version"))))
    return message


def plain_data(value: Any) -> Any:
    """A named tuple keeps its names, which JSON would drop."""
    if hasattr(value, "_asdict"):
        return {name: plain_data(each) for name, each in value._asdict().items()}
    return value
