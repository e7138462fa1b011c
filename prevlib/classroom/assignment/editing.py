"""Changing a tutor's file from the desk. Its comments and layout stay as the tutor wrote them."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Literal, Self

import tomlkit

from prevlib.classroom.assignment.toml_values import spelled
from prevlib.classroom.assignment.tutors_file import VERSION, as_toml
from prevlib.core.errors import InputError

# An entry begins at its header, or at the comments just above that.
_ENTRY = re.compile(r"(?im)^(?:[ \t]*#.*\n)*[ \t]*\[\[ *(questions|extensions) *\]\]")

OWN_QUESTION = '''[[questions]]
title = "Needless calls"
points = 4
positive = "lapse"
text = """Of {n} policies, {prevalence} will lapse.
A model catches {sensitivity} of those,
and clears {specificity} of the rest.
Each flagged customer gets a ${fee} call."""

[questions.given]
n = "5000 to 20000 step 1000"
prevalence = "2% to 8% step 1%"
sensitivity = "60% to 90% step 5%"
specificity = ["90%", "95%"]
fee = 35

[[questions.ask]]
label = "What is spent on needless calls?"
answer = "FP * fee"
'''
OWN_PARTS = {
    "A number": 'label = "What share of the flagged cases are positive?"\nanswer = "TP / (TP + FP)"',
    "A choice": 'label = "Which error is a needless call?"\n'
    'options = ["A false positive", "A false negative"]\nanswer = "A false positive"',
    "Writing": 'label = "Explain to a manager why so many flags are wrong."\n'
    'rubric = ["Says that positives are rare.", "Gives the precision, {precision}."]\n'
    'model_answer = "Only {prevalence} are positive, so just {precision} of the flags are right."',
}


def _value(typed: str) -> object:
    """A number or a date if that is what was typed. Anything else stays text, for the reader to judge."""
    if re.fullmatch(r"(0|[1-9]\d{0,8})(\.\d\d?)?", typed, re.ASCII):
        return float(typed) if "." in typed else int(typed)
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d( \d\d:\d\d(:\d\d)?)?", typed):
            return (datetime if ":" in typed else date).fromisoformat(typed)
    return typed


@dataclass(frozen=True)
class FileSection:
    """The settings at the top of the file, or one entry, as text."""

    kind: Literal["top", "questions", "extensions"]
    text: str

    def _parsed(self) -> tuple[tomlkit.TOMLDocument, dict[str, object]]:
        try:
            document = tomlkit.parse(as_toml(self.text))
            tables = [document] if self.kind == "top" else next(iter(document.values()))
            return document, tables[0]
        except (ValueError, RecursionError):
            raise InputError("That part of the file has a mistake. Correct it in the text first.") from None

    @property
    def settings(self) -> dict[str, object]:
        """By their usual spelling. Empty while the text cannot be read."""
        try:
            table = tomlkit.item(self._parsed()[1]).unwrap()
        except InputError:
            return {}
        return {spelled(name).replace("-", "_"): value for name, value in table.items()}

    def changed(self, values: Mapping[str, str]) -> Self:
        """With these settings as they were typed. An empty one is removed."""
        document, table = self._parsed()
        for name, typed in values.items():
            name = next((each for each in table if spelled(each) == spelled(name)), name)
            if typed := typed.strip():
                table[name] = typed if spelled(name) in ("title", "student") else _value(typed)
            else:
                table.pop(name, None)
        return replace(self, text=re.sub(r"(?m)\n\n(?=[\w-]+ *=.*\n*\Z)", "\n", tomlkit.dumps(document)))


def sections_of(source: str) -> list[FileSection]:
    """The top of the file, and then each entry."""
    source = re.sub(r"\r\n?", "\n", source)
    found = list(_ENTRY.finditer(source))
    starts = [*(each.start() for each in found), len(source)]
    entries = (
        FileSection(
            "questions" if each[1].lower() == "questions" else "extensions", source[each.start() : end]
        )
        for each, end in zip(found, starts[1:], strict=True)
    )
    return [FileSection("top", source[: starts[0]]), *entries]


def joined(sections: list[FileSection]) -> str:
    """The file, with a blank line between its sections."""
    return "\n".join(section.text.rstrip() + "\n" for section in sections)


def new_entry(kind: Literal["questions", "extensions"], values: Mapping[str, str]) -> FileSection:
    return FileSection(kind, f"[[{kind}]]\n").changed(values)


def reused(source: str, title: str) -> str:
    """The same questions as a new assignment, without the old one's due date, extensions or secret."""
    top, *entries = sections_of(source)
    top = top.changed({"version": str(VERSION), "title": title, "due": "", "secret": ""})
    return joined([top, *(entry for entry in entries if entry.kind == "questions")])


def new_file(title: str, timezone: str) -> str:
    return FileSection("top", f"version = {VERSION}\n").changed({"title": title, "timezone": timezone}).text
