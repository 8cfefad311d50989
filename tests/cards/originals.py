"""Three whole games, as the original program played them."""

import json
from pathlib import Path

import pytest

LINES = (Path(__file__).parent / "original_games.jsonl").read_text(encoding="utf-8").splitlines()
each_original = pytest.mark.parametrize(
    "original", list(map(json.loads, LINES)), ids=lambda game: f"{game['players']} players"
)
