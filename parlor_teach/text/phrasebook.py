"""The translations that are kept in one folder of the course, beside what they translate."""

from dataclasses import dataclass
from gettext import NullTranslations
from pathlib import Path

from parlor_teach.text.code_text import translate_code
from parlor_teach.text.translation import compiled_catalogue, current_language


@dataclass(frozen=True)
class Phrasebook:
    """Called like `_`. A text that has no translation stays as it was written."""

    folder: Path

    @classmethod
    def beside(cls, file: str) -> "Phrasebook":
        return cls(Path(file).parent)

    def __call__(self, text: str, language: str | None = None) -> str:
        return text and self.catalogue(language).gettext(text)  # "" is a catalogue's header

    def code(self, source: str, language: str | None = None) -> str:
        return translate_code(source, self.catalogue(language))

    def catalogue(self, language: str | None = None) -> NullTranslations:
        return compiled_catalogue(self.folder / f"{language or current_language()}.mo")
