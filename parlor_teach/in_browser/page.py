"""The JupyterLite page, as its kernel sees it: the files that it keeps, and its input box."""

import asyncio
import json
import stat
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable
from pathlib import PurePosixPath
from typing import Any
from uuid import uuid4

Line = Callable[[str, str], Awaitable[str]]  # sends JSON to an address, and gives the reply
PATIENCE = 10  # seconds; a request about a file that fails gets no reply at all
TOP = PurePosixPath()


class Page:
    def __init__(self, line: Line) -> None:
        self._line = line

    async def ask_person(self, prompt: str, running_cell: dict[str, str]) -> str:
        """`running_cell` is the header of the message that ran the cell."""
        request = {
            "channel": "stdin",
            "header": {**running_cell, "msg_id": uuid4().hex, "msg_type": "input_request"},
            "parent_header": running_cell,
            "metadata": {},
            "buffers": [],
            "content": {"prompt": prompt, "password": False},
        }
        reply = json.loads(await self._line("/api/stdin/kernel", json.dumps(request)))
        return str(reply["content"]["value"])

    async def names_in(self, folder: PurePosixPath) -> list[str]:
        return list(await self._drive("readdir", folder))

    async def is_folder(self, path: PurePosixPath) -> bool:
        return stat.S_ISDIR((await self._drive("lookup", path)).get("mode", 0))

    async def read(self, path: PurePosixPath) -> bytes | None:
        """`None` for a folder, or where there is nothing."""
        file = await self._drive("get", path)
        if file is None:
            return None
        content: str = file["content"]
        return b64decode(content) if file["format"] == "base64" else content.encode("utf-8")

    async def write(self, path: PurePosixPath, content: bytes) -> None:
        for folder in reversed(path.parents[:-1]):
            if not await self.is_folder(folder):
                await self._drive("mknod", folder, mode=stat.S_IFDIR)
        await self._drive("put", path, format="base64", data=b64encode(content).decode("ascii"))

    async def delete(self, path: PurePosixPath) -> None:
        await self._drive("rmdir", path)

    async def _drive(self, method: str, path: PurePosixPath, **data: object) -> Any:
        as_url = "/".join(path.parts).replace("%", "%25")
        request = json.dumps({"method": method, "path": as_url, "data": data})
        return json.loads(await asyncio.wait_for(self._line("/api/drive", request), PATIENCE))
