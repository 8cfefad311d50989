"""Writes gathered sections out as one file, in which every name means one thing."""

import builtins
from collections.abc import Iterator
from itertools import count

from parlor_teach.text.translation import _
from parlor_teach.tutor.own_game.blocks import Block, joined
from parlor_teach.tutor.own_game.classes import merged
from parlor_teach.tutor.own_game.renaming import imported_as, renamed
from parlor_teach.tutor.own_game.sections import Gathering, Section, identity_of


def linked(gathering: Gathering) -> str:
    return _Linker(gathering).text()


class _Linker:
    def __init__(self, gathering: Gathering) -> None:
        self._kit, self._sections = gathering.kit, gathering.sections
        blocks = [b for each in self._sections.values() for s in each for b in s.blocks]
        self._in_use = {each.name for block in blocks for each in block.mentions}
        self._meanings: dict[str, object] = dict.fromkeys(dir(builtins), builtins)
        for name, (first, *_rest) in self._sections.items():
            self._meanings[name] = identity_of(name, first)
        self._imports: set[str] = set()
        self._written: set[str] = set()

    def text(self) -> str:
        texts = list(filter(None, map(self._text_of, self._sections)))
        imports = sorted(self._imports, key=lambda each: (each.startswith("from"), each))
        return "\n\n\n".join(filter(None, ["\n".join(imports), *texts]))

    def _text_of(self, name: str) -> str:
        sections, notes = self._sections[name], dict[str, str]()
        texts, versions = [], []
        for section in sections:
            for block, text in self._rewritten(section, notes):
                if len(sections) > 1 and name in block.makes:
                    versions.append((text, section.piece.left_out if section.piece else ()))
                else:
                    texts.append(text)
        if versions:
            texts.append(merged(name, versions[0][0], versions[1:]))
        note = _("{old} is called {new} here, because that name is taken.")
        comments = [self._credit(name), *(note.format(old=e, new=notes[e]) for e in notes)]
        return "".join(f"# {each}\n" for each in comments) + joined(texts) if texts else ""

    def _credit(self, name: str) -> str:
        if piece := self._sections[name][-1].piece:
            number = self._kit.lesson_of(piece.exercise).number
            return _("Yours, from lesson {number}.").format(number=number)
        for exercise in self._kit.exercises_for(name)[:1]:
            number = self._kit.lesson_of(exercise.name).number
            return _("From the course. Write your own in lesson {number}.").format(number=number)
        return _("From the course.")

    def _rewritten(self, section: Section, notes: dict[str, str]) -> Iterator[tuple[Block, str]]:
        helpers = (each for each in section.own_names if each != section.name)
        names = {each: self._name_for(each, identity_of(each, section)) for each in helpers}
        changed = {old: new for old, new in names.items() if old != new}
        earlier = set(self._written)
        notes |= changed
        for block in section.blocks:
            if block.is_import:
                (name,) = block.makes
                self._imports.add(imported_as(block, changed.get(name, name)))
                continue
            text = self._with_names(block, section, changed, notes)
            self._written.add(text)
            if text not in earlier or (section.piece and section.name in block.makes):
                yield block, text

    def _name_for(self, name: str, meaning: object) -> str:
        tries = (each for each in _numbered(name) if each == name or each not in self._in_use)
        return next(e for e in tries if self._meanings.setdefault(e, meaning) == meaning)

    def _with_names(
        self, block: Block, section: Section, changed: dict[str, str], notes: dict[str, str]
    ) -> str:
        dotted = section.dotted_in(block)
        names = {e: changed[e.name] for e in block.mentions if e.name in changed and not e.owner}
        # With its `my.` gone, `score = my.score(…)` would call the variable.
        for use in dotted:
            name = use.dotted.attr if use.dotted else ""
            if (hider := use.owner_of(name)) and not hider.is_class:
                free = (e for e in _numbered(name) if e not in {*self._in_use, *self._meanings})
                notes[name] = new = next(free)
                names |= {e: new for e in block.mentions if e.name == name and e.owner is hider}
        return renamed(block, names, dotted)


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}_{number}" for number in count(2))
