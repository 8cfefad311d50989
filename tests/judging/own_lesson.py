"""The lesson that `parlor new` writes, for tests to change."""

from parlor_teach.publish.own_lessons import start_lesson

OWN_JUDGE = """from parlor_teach.judging.judges import returns

judge = returns(lambda a, b: (a + b) * (1 + (a == b)), [(2, 5), (4, 4)])
"""


class OwnLesson:
    def __init__(self, folder, language="en"):
        self.folder, self.source = folder, start_lesson(folder, language)

    @property
    def text(self):
        return self.source.read_text(encoding="utf-8")

    def edit(self, old, new):
        assert old in self.text
        self.source.write_text(self.text.replace(old, new, 1), encoding="utf-8")

    def line_of(self, words):
        return self.text[: self.text.index(words)].count("\n") + 1

    def judge_with(self, checks):
        """Puts `judge`, from this checks.py, in place of the calls."""
        start = self.text.index("Calls:")
        self.edit(self.text[start : self.text.index("Passed:", start)], "Judge: `judge`\n\n")
        (self.folder / "checks.py").write_text(checks, encoding="utf-8")
