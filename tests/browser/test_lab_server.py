"""The server that `parlor lab` starts, with no page."""

import json
from concurrent.futures import ThreadPoolExecutor
from urllib.request import Request, urlopen

from tests.browser.lab import parlor_lab


def sources(reply):
    return [cell["source"] for cell in reply["content"]["cells"]]


def test_a_lesson_read_by_one_tab_while_another_saves_it_stays_whole(tmp_path):
    with parlor_lab(tmp_path) as server:
        address = f"{server['url']}api/contents/05_first_to_five.ipynb?token={server['token']}"

        def ask(body):
            with urlopen(Request(address, body, method="PUT" if body else "GET")) as reply:
                return json.load(reply)

        lesson = ask(None)
        with ThreadPoolExecutor(4) as tabs:
            replies = list(tabs.map(ask, [json.dumps(lesson).encode("utf-8"), None] * 30))
    assert all(sources(each) == sources(lesson) for each in replies[1::2])
    assert not list(tmp_path.glob("course/*.invalid"))
