"""The language of everything that the package says."""

from __future__ import annotations  # the launcher imports this under any Python

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

DOMAIN = "parlor"
CATALOGUES = Path(__file__).parent.parent / "locale"
SOURCE_LANGUAGE = "en"

_catalogue = gettext.NullTranslations()
_language = SOURCE_LANGUAGE


def languages() -> list[str]:
    translated = CATALOGUES.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return [SOURCE_LANGUAGE, *sorted(path.parts[-3] for path in translated)]


def use_language(language: str) -> str:
    """Speak `language` (`zh`, `zh_CN` and `ZH-cn` are one) or else English. Returns which."""
    from parlor_teach import game  # late, since an old Python cannot import it

    global _catalogue, _language
    game._ = _
    code = language_code(language)
    if code not in languages():
        code = SOURCE_LANGUAGE
    _catalogue = catalogue_for(code)
    _language = code
    return code


def catalogue_for(language: str) -> gettext.NullTranslations:
    return compiled_catalogue(CATALOGUES / language / "LC_MESSAGES" / f"{DOMAIN}.mo")


@lru_cache(maxsize=None)  # noqa: UP033  # an old Python has no `cache`
def compiled_catalogue(path: Path) -> gettext.NullTranslations:
    if not path.exists():
        return gettext.NullTranslations()
    with path.open("rb") as file:
        return gettext.GNUTranslations(file)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = _language
    use_language(language)
    try:
        yield
    finally:
        use_language(before)


def current_language() -> str:
    return _language


def language_code(language: str) -> str:
    return language.strip().lower().replace("-", "_").partition("_")[0]


def ask_for_language(language: str) -> tuple[str, str]:
    """Like `use_language`, with a notice to show when the course is not in that language."""
    code = use_language(language)
    if code == language_code(language):
        return code, ""
    notice = _("The course is not available in the language {language!r}, so this is English.")
    return code, notice.format(language=language)


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks a message that is stored now and translated when it is shown."""
    return message
