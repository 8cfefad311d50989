"""A language's two gettext catalogues, kept in step with the English."""

import io
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from parlor_teach.publish import extraction
from parlor_teach.publish.proofreading import faults
from parlor_teach.text import translation

LESSONS = "lessons"  # needed only to build, so it is never compiled
EXTRACTORS = {translation.DOMAIN: extraction.for_the_package, LESSONS: extraction.for_the_lessons}
NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)  # so that a build gives the same bytes


def started_languages() -> list[str]:
    found = translation.CATALOGUES.glob(f"*/LC_MESSAGES/{translation.DOMAIN}.po")
    return sorted(path.parts[-3] for path in found)


def path_of(language: str, domain: str) -> Path:
    return translation.CATALOGUES / language / "LC_MESSAGES" / f"{domain}.po"


def read(language: str, domain: str) -> Catalog:
    path = path_of(language, domain)
    return _parsed(path.read_bytes() if path.exists() else b"")


@cache
def _parsed(content: bytes) -> Catalog:
    return read_po(io.BytesIO(content), charset="utf-8")


def lesson_text(words: str, language: str, context: str | None = None) -> str:
    if language == translation.SOURCE_LANGUAGE:
        return words
    message = read(language, LESSONS).get(words, context)
    return str(message.string or words) if message else words


def in_step(notebooks: Path, language: str, domain: str) -> Catalog:
    """Today's English, with the translations that there are for it."""
    old, locale = read(language, domain), read(language, translation.DOMAIN).locale or language
    new = Catalog(locale, domain, "", "parlor-teach", "1", creation_date=NO_DATE, fuzzy=False)
    new.revision_date = NO_DATE
    new.last_translator = new.language_team = new.msgid_bugs_address = "parlor-teach"
    for words, context, place, note in EXTRACTORS[domain](notebooks):
        known = old.get(words, context)
        message = new.add(words, known.string if known else None, [(place, None)], context=context)  # type: ignore[list-item]
        message.auto_comments = [note] if note else []
        message.flags = {"fuzzy"} if known and known.fuzzy else set()
    return new


def problems(catalogue: Catalog) -> Iterator[str]:
    for message in (each for each in catalogue if each.id):
        originals = [message.id] if isinstance(message.id, str) else message.id[::-1]
        prose = catalogue.domain == LESSONS
        strings = message.string if isinstance(message.string, tuple | list) else [message.string]
        found = ["it is marked fuzzy"] if message.fuzzy else []
        for form, each in enumerate(strings):
            # The first of several forms may follow the singular, which need not show its number.
            models = originals if form == 0 and len(strings) > 1 else originals[:1]
            against = ([*faults(one, each or "", message.context, prose=prose)] for one in models)
            found.extend(sorted(against, key=len)[0])
        yield from (f"{message.locations[0][0]}: {each}: {originals[0][:60]!r}" for each in found)


def files(catalogue: Catalog, language: str) -> Iterator[tuple[Path, bytes]]:
    path, text, compiled = path_of(language, str(catalogue.domain)), io.BytesIO(), io.BytesIO()
    write_po(text, catalogue, width=0)
    lines = text.getvalue().splitlines(keepends=True)
    yield path, b"".join(each for each in lines if not each.startswith(b'"Generated-By'))
    if catalogue.domain != LESSONS:
        write_mo(compiled, catalogue)
        unsigned = re.sub(rb"Babel [\d.]+", lambda found: b" " * len(found[0]), compiled.getvalue())
        yield path.with_suffix(".mo"), unsigned
