"""One gettext catalogue, kept in step with the English that it translates."""

import io
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from difflib import SequenceMatcher, get_close_matches
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from parlor_teach.judging.markup import Place
from parlor_teach.publish.extraction import Text
from parlor_teach.publish.proofreading import faults
from parlor_teach.text import translation
from parlor_teach.text.translation import _

NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)  # so that a build gives the same bytes
MOST_LISTED = 10


def started_languages() -> list[str]:
    found = translation.CATALOGUES.glob(f"*/LC_MESSAGES/{translation.DOMAIN}.po")
    return sorted(path.parts[-3] for path in found)


def of_package(language: str) -> Path:
    return translation.CATALOGUES / language / "LC_MESSAGES" / f"{translation.DOMAIN}.po"


class Catalogue:
    """Today's English, with the translations that the file at `path` has for it."""

    def __init__(self, path: Path, language: str, texts: Iterable[Text]) -> None:
        self._path = path
        old = _parsed(path.read_bytes() if path.exists() else b"", path)
        locale = old.locale or translation.catalogue_for(language).info().get("language", language)
        self._new = new = Catalog(locale, None, "", "parlor-teach", "1", fuzzy=False)
        new.creation_date = new.revision_date = NO_DATE
        new.last_translator = new.language_team = new.msgid_bugs_address = "parlor-teach"
        self._prose = set()
        for text in texts:
            message = new.add(text.words, None, [(text.place, None)], context=text.context)  # type: ignore[list-item]
            message.auto_comments = [text.note] if text.note else []
            message.flags = set()
            if text.is_prose:
                self._prose.add(text.words)
        _carry_over(old, new)

    def files(self) -> dict[Path, bytes]:
        text, compiled = io.BytesIO(), io.BytesIO()
        write_po(text, self._new, width=0)
        write_mo(compiled, self._new)
        unsigned = re.sub(rb"Babel [\d.]+", lambda found: b" " * len(found[0]), compiled.getvalue())
        return {
            self._path: re.sub(rb'(?m)^"Generated-By.*\n', b"", text.getvalue()),
            self._path.with_suffix(".mo"): unsigned,
        }

    def save(self) -> None:
        for path, content in self.files().items():
            if not path.exists() or path.read_bytes() != content:
                path.write_bytes(content)
        translation.compiled_catalogue.cache_clear()

    def problems(self) -> list[str]:
        if not any(any(self._faults(each)) for each in _entries(self._new)):
            return []
        written = _parsed(self.files()[self._path], self._path)  # for its line numbers
        found = [
            f"{Place(self._path, each.lineno or 1)}: {fault}: {_english(each)[:60]!r}"
            for each in _entries(written)
            for fault in self._faults(each)
        ]
        more = _("{path}: and {count} more").format(path=self._path, count=len(found) - MOST_LISTED)
        return found if len(found) <= MOST_LISTED else [*found[:MOST_LISTED], more]

    def _faults(self, message: Message) -> Iterator[str]:
        if message.fuzzy:
            yield "its English has changed. Put it right, and delete the line `#, fuzzy`"
            return
        originals = [message.id] if isinstance(message.id, str) else message.id[::-1]
        strings = message.string if isinstance(message.string, tuple | list) else [message.string]
        prose = message.id in self._prose
        for form, each in enumerate(strings):
            # The first of several forms may follow the singular, which need not show its number.
            models = originals if form == 0 and len(strings) > 1 else originals[:1]
            against = ([*faults(one, each or "", message.context, prose=prose)] for one in models)
            yield from sorted(against, key=len)[0]


def _parsed(content: bytes, path: Path) -> Catalog:
    # Babel would take a line's last letter for its closing quote, and drop it.
    if unclosed := re.search(rb'(?m)^(msg|").*[^"\s][ \t\r]*$', content):
        place = Place(path, content.count(b"\n", 0, unclosed.start()) + 1)
        raise place.error(_("This line needs a plain closing quote at its end."))
    try:
        return read_po(io.BytesIO(content), charset="utf-8", abort_invalid=True)
    except PoFileError as error:
        raise Place(path, error.lineno + 1).error("{error}", error=error) from None
    except UnicodeDecodeError:
        raise Place(path, 1).error(_("This is not UTF-8. Save the file again, as UTF-8.")) from None


def _entries(catalogue: Catalog) -> list[Message]:
    return [each for each in catalogue if each.id]


def _english(message: Message) -> str:
    return message.id if isinstance(message.id, str) else message.id[0]


def _carry_over(old: Catalog, new: Catalog) -> None:
    """An edited text keeps its old translation, marked fuzzy."""
    before, after = _entries(old), _entries(new)
    spare = [m for m in before if new.get(m.id, m.context) is None and any(m.string or "")]
    in_its_place = _replaced_one_for_one(before, after)
    for message in after:
        if known := old.get(message.id, message.context):
            message.string = known.string
            if known.fuzzy:
                message.flags, message.user_comments = {"fuzzy"}, known.user_comments
        elif known := _earlier_wording(message, spare, in_its_place.get(_english(message))):
            message.string, message.flags = known.string, {"fuzzy"}
            message.user_comments = [
                *known.user_comments,
                *_edits(_english(known), _english(message)),
            ]
        spare = [each for each in spare if each is not known]


def _replaced_one_for_one(before: list[Message], after: list[Message]) -> dict[str, str]:
    old, new = [*map(_english, before)], [*map(_english, after)]
    changes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return {
        now: was
        for change, i, j, k, m in changes
        if change == "replace" and j - i == m - k
        for was, now in zip(old[i:j], new[k:m], strict=True)
    }


def _earlier_wording(
    message: Message, spare: list[Message], in_its_place: str | None
) -> Message | None:
    shape = message.context, message.pluralizable
    alike = {_english(each): each for each in spare if (each.context, each.pluralizable) == shape}
    if in_its_place in alike:
        return alike[in_its_place]
    close = get_close_matches(_english(message), alike, n=1, cutoff=0.5)
    return alike[close[0]] if close else None


def _edits(was: str, now: str) -> Iterator[str]:
    old, new = was.split(), now.split()
    for change, i, j, k, m in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if change != "equal":
            yield f"[{' '.join(old[i:j])}] is now [{' '.join(new[k:m])}]"
