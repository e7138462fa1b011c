"""The three things that a tutor can ask for: a number, a choice, or some sentences."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Protocol

from prevlib.classroom.assignment.own.expressions import Arithmetic, filled
from prevlib.classroom.assignment.own.givens import MEASURES, own_name
from prevlib.classroom.assignment.student_names import student_key
from prevlib.classroom.assignment.toml_values import (
    Fault,
    Settings,
    listed,
    one_of,
    passage,
    settings_of,
    wording,
)
from prevlib.core.errors import InputError
from prevlib.core.inputs import LARGEST_COUNT
from prevlib.core.matrix import CELLS
from prevlib.core.values import decimal
from prevlib.exercises.authoring.calculations import calculation, distinct
from prevlib.exercises.authoring.draws import Draw, Option
from prevlib.exercises.authoring.judgements import plain_for, point, prose
from prevlib.exercises.authoring.usual_mistakes import cell, measure
from prevlib.exercises.model.parts import Distractor, Method, Part
from prevlib.exercises.model.tables import Table
from prevlib.exercises.model.terms import Named, Quantity, Term, Unit, step, walk

MOST_OPTIONS = 20
_UNITS: dict[str, Unit] = {"percent": "rate", "count": "count", "number": "number"}
_GO_BACK = (
    "Write down what each figure in the question counts, and build the answer from them a step at a time."
)


class Ask(Protocol):
    @property
    def label(self) -> str: ...

    @property
    def key(self) -> object:
        """What decides the right answer."""

    def part(
        self,
        id: str,
        draw: Draw,
        table: Table | None,
        names: dict[str, Quantity],
        shown: Sequence[str] = (),
    ) -> Part:
        """The part for one variant's numbers. It may add its own answer to the names.

        `shown` is the order in which a student has already seen the options.
        """


def _mistake_name(message: str) -> str:
    """A tutor's mistake is known by its message, which the class summary then lists."""
    return re.sub(r"[{}]", "", message)[:120]


@dataclass
class NumberAsk:
    label: str
    answer: Arithmetic
    wrong: dict[Arithmetic, str]
    name: str
    stated_unit: Unit | None
    find_unit: Callable[[Term], Unit]
    # Settled by the first variant, so that every student is asked for the same thing.
    unit: Unit | None = None

    @property
    def key(self) -> object:
        return student_key(self.answer.text), self.stated_unit

    def part(
        self,
        id: str,
        draw: Draw,
        table: Table | None,
        names: dict[str, Quantity],
        shown: Sequence[str] = (),
    ) -> Part:
        term, label = self.answer.term(names), filled(self.label, names)
        own = [
            Method(_mistake_name(says), way.term(names), filled(says, names))
            for way, says in self.wrong.items()
        ]
        known = [name for name in (*CELLS, *MEASURES) if table and getattr(table, name) is term]
        if table and known and not self.stated_unit and (table.size or known[0] in MEASURES):
            part = cell(table, known[0]) if known[0] in CELLS else measure(table, known[0])
            part = replace(part, methods=distinct(term, [*own, *part.methods]))
        else:
            self.unit = self.unit or self.stated_unit or self.find_unit(term)
            worked = step(self.name.replace("_", " ") or f"answer ({id})", self.unit, term)
            is_signed = any(node.value is not None and node.value < 0 for node in walk(term)) or (
                self.unit == "number" and "-" in self.answer.text.replace("−", "-")
            )
            key = term if isinstance(term, Named) and term.unit == worked.unit else worked
            uses_table = table and not set(table.cells).isdisjoint(walk(term))
            part = calculation(
                id, key, own, _GO_BACK, table=table if uses_table else None, is_signed=is_signed
            )
        if self.name:
            names[self.name] = part.term
        return replace(part, id=id, label=label)


@dataclass(frozen=True)
class ChoiceAsk:
    label: str
    options: list[str]
    answer: str  # Or nothing, where the option that is worth most is right.
    worths: list[Arithmetic]
    wrong: dict[str, str]
    reason: str

    @property
    def key(self) -> object:
        worths = {text: student_key(each.text) for text, each in zip(self.options, self.worths, strict=False)}
        return self.answer, worths

    def part(
        self,
        id: str,
        draw: Draw,
        table: Table | None,
        names: dict[str, Quantity],
        shown: Sequence[str] = (),
    ) -> Part:
        label, reason = filled(self.label, names), filled(self.reason, names)
        others = {
            text: Distractor(
                _mistake_name(f"Chose “{text}”"),
                filled(text, names),
                filled(self.wrong.get(text, "Check that against the figures."), names),
            )
            for text in self.options
        }
        if shown and set(shown) != {each.text for each in others.values()}:
            raise InputError("its options now show other numbers than the student saw.")
        if self.answer:
            right = others.pop(self.answer).text
            return draw.choice(id, label, right, reason, list(others.values()), in_order=shown)
        worths = [worth.term(names) for worth in self.worths]
        options = [
            Option(
                each.text,
                worth if worth.value is not None else Term(Fraction(-LARGEST_COUNT)),
                each.name,
                each.message,
            )
            for each, worth in zip(others.values(), worths, strict=True)
        ]
        weighed = "; ".join(
            f"“{option.text}” {'undefined' if worth.value is None else decimal(worth.value, trim=True)}"
            for option, worth in zip(options, worths, strict=True)
        )
        if shown:
            options.sort(key=lambda option: shown.index(option.text))
        reason = reason or f"What each is worth: {weighed}."
        return draw.decision(id, label, reason, options, in_order=bool(shown))


@dataclass(frozen=True)
class WritingAsk:
    label: str
    model_answer: str
    rubric: list[str]
    reader: str

    key = None  # A person marks it.

    def part(
        self,
        id: str,
        draw: Draw,
        table: Table | None,
        names: dict[str, Quantity],
        shown: Sequence[str] = (),
    ) -> Part:
        rubric = [point(filled(line, names)) for line in self.rubric] + [plain_for(self.reader)] * bool(
            self.reader
        )
        return prose(filled(self.label, names), filled(self.model_answer, names), rubric, id)


def _messages(entry: Settings) -> dict[str, str]:
    wrong = entry.get("wrong", {})
    if not isinstance(wrong, dict) or len(wrong) > MOST_OPTIONS:
        raise Fault('write wrong like { "FN * fee" = "That costs the misses." }.', "wrong")
    return {wording(way, "wrong"): wording(message, "wrong") for way, message in wrong.items()}


def _choice(label: str, entry: Settings) -> ChoiceAsk:
    given = entry["options"]
    options = [wording(each, "options") for each in (given if isinstance(given, dict) else listed(given))]
    if not 2 <= len({each.lower() for each in options}) == len(options) <= MOST_OPTIONS:
        raise Fault(f"give from 2 to {MOST_OPTIONS} options, all different.", "options")
    wrong = {one_of(text, options, "option"): message for text, message in _messages(entry).items()}
    reason = wording(entry["reason"], "reason") if "reason" in entry else ""
    if isinstance(given, dict):
        return ChoiceAsk(label, options, "", [*map(Arithmetic, given.values())], wrong, reason)
    if "answer" not in entry:
        raise Fault("say which option is right, with answer.", "options")
    return ChoiceAsk(
        label, options, one_of(wording(entry["answer"], "answer"), options, "option"), [], wrong, reason
    )


def read_ask(table: Settings, find_unit: Callable[[Term], Unit]) -> Ask:
    """One [[questions.ask]]. Its settings say which sort it is."""
    sorts = {
        "rubric": ("label", "rubric", "model_answer", "reader"),
        "options": ("label", "options", "answer", "wrong", "reason"),
        "answer": ("label", "answer", "wrong", "name", "unit"),
    }
    entry = settings_of(table, dict.fromkeys(name for known in sorts.values() for name in known))
    sort = next((name for name in sorts if name in entry), None)
    if sort is None:
        raise InputError("it needs an answer, or options, or a rubric.")
    if stray := [name for name in entry if name not in sorts[sort]]:
        raise Fault(f"{stray[0]} does not go with {sort}, which takes: {', '.join(sorts[sort])}.", stray[0])
    label = wording(entry.get("label"), "label")
    if sort == "options":
        return _choice(label, entry)
    if sort == "rubric":
        rubric = [wording(line, "rubric") for line in listed(entry["rubric"])]
        if not 0 < len(rubric) <= MOST_OPTIONS:
            raise Fault(f"a rubric has from 1 to {MOST_OPTIONS} points.", "rubric")
        model_answer, reader = (
            passage(entry[name], name).strip() if name in entry else "" for name in ("model_answer", "reader")
        )
        return WritingAsk(label, model_answer, rubric, reader)
    wrong = {Arithmetic(way): message for way, message in _messages(entry).items()}
    unit = _UNITS[one_of(entry["unit"], _UNITS, "unit")] if "unit" in entry else None
    name = own_name(entry["name"]) if "name" in entry else ""
    return NumberAsk(label, Arithmetic(entry["answer"]), wrong, name, unit, find_unit)
