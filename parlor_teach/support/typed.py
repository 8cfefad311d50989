"""What people type, reduced to what they meant."""

import unicodedata


def plain(text: str) -> str:
    """Without capitals, outer spaces or full-width forms."""
    return unicodedata.normalize("NFKC", text).strip().casefold()


def plain_name(text: str) -> str:
    """`Beat last`, `beat-last` and `beat_last` are one name."""
    return "_".join(plain(text).replace("-", " ").split())
