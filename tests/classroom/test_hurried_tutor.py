"""A tutor who grades, edits, renames, forgets and regrades in any order. Each mark is right or withheld."""

import shutil
import tempfile
from contextlib import ExitStack, chdir
from pathlib import Path

import openpyxl
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from prevlib.cli import main
from tests.classroom.week import hand_in, save, table, zipped

SOURCE = """version = 2
title = "T"
[[questions]]
points = 3
text = "Double {y}."
given.y = "11 to 99"
ask = [{ label = "It is", answer = "y * 2" }, { label = "Why?", rubric = ["a", "b"] }]
"""
NAMES = ["Ana", "Ben", "Cy"]
names, picks = st.sampled_from(NAMES), st.integers(0, 9)


class HurriedTutor(RuleBasedStateMachine):
    @initialize()
    def collect(self):
        self.stack = ExitStack()
        self.stack.enter_context(chdir(self.stack.enter_context(tempfile.TemporaryDirectory())))
        Path("week.toml").write_text(SOURCE, "utf-8")
        Path("roster.csv").write_text("\n".join(NAMES), "utf-8")
        zipped("in.zip", {f"{name}.json": hand_in(name, essay="So.", source=SOURCE) for name in NAMES})
        assert main(["grade", "in.zip", "--roster", "roster.csv"]) == 0
        # The last mark that the tutor typed for each, and who was only ever marked in an up-to-date workbook.
        self.meant, self.careful, self.is_key_right, self.serial = {}, set(NAMES), True, 0
        self.fresh = Path("t-results/marks.xlsx")

    def teardown(self):
        self.stack.close()

    def workbook(self, pick):
        found = sorted(path for path in Path().rglob("*.xlsx") if path.name != "gradebook.xlsx")
        return found[pick % len(found)] if found else None

    def new_name(self):
        self.serial += 1
        return f"copy {self.serial}"

    @rule(name=names, mark=st.integers(0, 2), pick=st.none() | picks, save_as=st.booleans())
    def mark(self, name, mark, pick, save_as):
        if not (path := self.fresh if pick is None else self.workbook(pick)):
            return
        book = openpyxl.load_workbook(path)
        (row,) = [row for row in book.worksheets[0].iter_rows() if row[0].value == name]
        if row[5].value == mark:
            return
        row[5].value = self.meant[name] = mark
        save(book, f"{self.new_name()}.xlsx" if save_as else path)
        if save_as or path != self.fresh:
            self.careful.discard(name)

    @rule(pick=picks, is_sorted=st.booleans())
    def save_again(self, pick, is_sorted):
        if path := self.workbook(pick):
            book = openpyxl.load_workbook(path)
            for one, other in zip(
                book.worksheets[0][2][:-1] * is_sorted, book.worksheets[0][4], strict=False
            ):
                one.value, other.value = other.value, one.value
            save(book, path)

    @rule()
    def rename_the_results(self):
        if Path("t-results").exists():
            Path("t-results").rename(self.new_name())
            self.fresh = None

    @rule()
    def change_the_key(self):
        self.is_key_right = not self.is_key_right
        Path("week.toml").write_text(SOURCE if self.is_key_right else SOURCE.replace("* 2", "* 3"), "utf-8")

    @rule(options=st.sampled_from(["", "in.zip", "in.zip --roster roster.csv"]), then_deletes=st.booleans())
    def grade(self, options, then_deletes):
        assert main(["grade", *options.split()]) == 0
        for name, mark in table("t-results/upload.csv")[1:]:
            right = self.meant[name] + self.is_key_right if name in self.meant else None
            assert (float(mark) if mark else None) in ((right,) if name in self.careful else (right, None))
        self.fresh = Path("t-results/marks.xlsx")
        if then_deletes:
            shutil.rmtree("t-results")
            self.fresh = None


TestHurriedTutor = HurriedTutor.TestCase
TestHurriedTutor.settings = settings(max_examples=12, stateful_step_count=25)
