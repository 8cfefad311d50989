"""Follows the calls from a name, and gathers the code of each piece that it reaches."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from parlor_teach.text.message import Message, say
from parlor_teach.text.translation import _, current_language
from parlor_teach.tutor.own_game.blocks import Block, Cells, blocks_of, making, needed_for, shape_of
from parlor_teach.tutor.own_game.classes import parts_of
from parlor_teach.tutor.own_game.kits import OPPONENTS, Kit, our_code
from parlor_teach.tutor.own_game.scopes import Mention


@dataclass(frozen=True)
class Piece:
    """What a passed answer gives to the game."""

    name: str
    exercise: str
    code: str
    linked: frozenset[str] = frozenset()  # other pieces that it has copies of
    left_out: frozenset[str] = frozenset()  # of a class, the members that are not its to give


class Unfit(Exception):
    def __init__(self, piece: Piece, why: Message) -> None:
        super().__init__()
        self.piece, self.why = piece, why


@dataclass(eq=False)
class Section:
    """One piece's code, with the imports and helpers that belong to it alone."""

    name: str
    blocks: Sequence[Block]
    kit: Kit
    piece: Piece | None = None  # none for the course's code

    @cached_property
    def own_names(self) -> list[str]:
        return list(dict.fromkeys(name for each in self.blocks for name in sorted(each.makes)))

    def dotted_in(self, block: Block) -> list[Mention]:
        """Such as `my.tidy`."""
        prefixes = self.kit.prefixes - {*self.own_names}
        return [e for e in block.mentions if e.dotted and e.name in prefixes and e.owner is None]

    def outside_names(self) -> Iterator[str]:
        for block in self.blocks:
            dotted = self.dotted_in(block)
            for each in block.mentions:
                if each.dotted and each in dotted:
                    yield each.dotted.attr
                elif each.owner is None and each.name not in self.own_names:
                    yield each.name


class Gathering:
    def __init__(self, kit: Kit, theirs: Callable[[str], Sequence[Piece]]) -> None:
        self.kit, self._theirs = kit, theirs
        self.sections: dict[str, list[Section]] = {}  # each after all that it calls
        self.calls: dict[str, list[str]] = {}
        self._on_the_way: list[Section] = []

    def reach(self, name: str) -> bool:
        """Whether the game has anything of that name."""
        if name in self.sections:
            return True
        self._refuse_a_circle(name)
        sections = [self._section_of(each) for each in self._theirs(name)]
        if not sections or name in self.kit.classes:
            sections[:0] = self._ours(name)
        return self.add(name, sections)

    def add(self, name: str, sections: list[Section]) -> bool:
        calls = []
        for section in sections:
            self._on_the_way.append(section)
            others = (each for each in section.outside_names() if each != name)
            calls += [each for each in dict.fromkeys(others) if self.reach(each)]
            self._on_the_way.pop()
        if sections:
            self.sections[name], self.calls[name] = sections, list(dict.fromkeys(calls))
        return bool(sections)

    def add_whole(self, piece: Piece) -> None:
        """For a project, which is no piece of the game, and has its own `play`."""
        self.add(piece.name, [self._section_of(piece)])

    def _refuse_a_circle(self, name: str) -> None:
        names = [each.name for each in self._on_the_way]
        for section in self._on_the_way[names.index(name) :] if name in names else ():
            if section.piece:
                other = names[names.index(section.name) + 1] if section.name != names[-1] else name
                problem = _("It needs `{other}`, which needs it in turn.")
                raise Unfit(section.piece, say(problem, other=other))

    def _section_of(self, piece: Piece) -> Section:
        return self._sliced(piece.name, [blocks_of(piece.code)], piece)

    def _sliced(self, name: str, cells: Cells, piece: Piece | None = None) -> Section:
        def is_its_own(wanted: str, block: Block) -> bool:
            is_prefix = block.is_import and wanted in self.kit.prefixes
            return not (is_prefix or (piece and wanted in piece.linked))

        return Section(name, needed_for([name], cells, is_its_own), self.kit, piece)

    def _ours(self, name: str) -> list[Section]:
        additions = map(blocks_of, self._additions_to(name))
        if blocks := making(name, [*our_code(self.kit, current_language()), *additions]):
            return [Section(name, blocks, self.kit)]
        for exercise in self.kit.exercises_for(name)[-1:]:
            imports = self.kit.lesson_of(exercise.name).imports
            model = exercise.words.code(str(exercise.model))
            return [self._sliced(name, [blocks_of(imports), blocks_of(model)])]
        return []

    def _additions_to(self, name: str) -> Iterator[str]:
        for piece, line in self.kit.additions.items():
            if line.startswith((f"{name}[", f"{name} ")) and self._theirs(piece):
                yield line
        for strategy in self.kit.strategies if name == OPPONENTS else ():
            is_class = any(parts_of(each.code, strategy)[1] for each in self._theirs(strategy))
            if is_class and strategy not in self.kit.additions:
                yield f'{OPPONENTS}["{strategy}"] = {strategy}()'


def identity_of(name: str, section: Section) -> object:
    """Equal for two pieces' helpers of one name only if they may as well be one."""
    blocks = needed_for([name], [section.blocks])
    made = {each for block in blocks if not block.is_import for each in block.makes}
    if any(made & each.changes for each in section.blocks if each.is_definition):
        return section  # it remembers something, for this piece alone
    if blocks[-1].text.startswith(f"import {name}."):
        return f"import {name}"
    return shape_of(blocks)
