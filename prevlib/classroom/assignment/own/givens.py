"""The numbers of a tutor's question: what each may be, and the table that they define."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from prevlib.classroom.assignment.toml_values import Fault, listed, near
from prevlib.core.errors import InputError, quoted
from prevlib.core.glossary import CELL_NAMES
from prevlib.core.inputs import LARGEST_COUNT, read_count, read_rate
from prevlib.core.matrix import CELLS
from prevlib.core.spelling import plain, without_currency
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.tables import Table, counted, expected
from prevlib.exercises.model.terms import Given, Quantity, amount, rate, step

MOST_GIVENS = 30
RATES = ("sensitivity", "specificity", "prevalence")
MEASURES = (*RATES, "accuracy", "precision", "npv", "balanced_accuracy")
ALIASES = {"se": "sensitivity", "sp": "specificity", "π": "prevalence", "pi": "prevalence"} | {
    "recall": "sensitivity",
    "ppv": "precision",
}
_OF_A_TABLE = (*CELLS, *MEASURES, "positives", "negatives", "flagged", "f1", "n")


def own_name(typed: object) -> str:
    name = plain(str(typed)).replace(" ", "_")
    if not re.fullmatch(r"(?!(x|sum|average|round)$)[^\W\d]\w{0,39}", name):
        raise Fault(f"{quoted(typed)} cannot be a name. Use a word, such as fee or cost_of_a_miss.", typed)
    return ALIASES.get(name, name)


def _number(typed: object, name: str) -> Fraction:
    text = without_currency(plain(str(typed)))
    if name in RATES:
        return Fraction(read_rate(typed if isinstance(typed, float) else text, name))
    if text.startswith("-") and name not in (*CELLS, "n"):
        return -_number(text[1:], name)
    size = read_count(typed if isinstance(typed, float) else text.removesuffix("%"), name)
    return size / 100 if text.endswith("%") else Fraction(size)


@dataclass(frozen=True)
class Span:
    """So many values, in equal steps."""

    first: Fraction
    step: Fraction = Fraction(0)
    more: int = 0

    @classmethod
    def of(cls, typed: object, name: str) -> "Span":
        found = re.fullmatch(
            r"(?:from )?(.+?) to (.+?)(?:,? (?:in )?steps? (?:of )?(.+))?", plain(str(typed)[:200])
        )
        if not found:
            return cls(_number(typed, name))
        sign = "%" if found[2].endswith("%") else ""
        low, high, gap = (_number(text.removesuffix(sign) + sign, name) for text in found.groups("1"))
        if (
            gap <= 0
            or high < low
            or (not found[3] and 0 < high - low < gap)
            or (high - low) / gap > LARGEST_COUNT
        ):
            raise InputError(f"{name} is {quoted(typed)}. Write a range upwards, like “2% to 8% step 1%”.")
        return cls(low, gap, int((high - low) / gap))


@dataclass(frozen=True)
class Variable:
    """One given, and the values that it is drawn from."""

    name: str
    spans: Sequence[Span]
    is_rate: bool

    @property
    def is_fixed(self) -> bool:
        return len(set(self.spans)) == 1 and not self.spans[0].more

    def drawn(self, draw: Draw) -> Given:
        span = draw.pick(self.spans)
        value, label = span.first + span.step * draw.whole(0, span.more), self.name.replace("_", " ")
        if self.is_rate and 0 <= value <= 1:
            return rate(label, value)
        if self.name == "n":
            return amount("number of cases", value, "N")
        if self.name in CELLS:
            return amount(CELL_NAMES[self.name], value, self.name.upper())
        return amount(label, value, unit="rate" if self.is_rate else "number")


def read_variables(table: object) -> dict[str, Variable]:
    if not isinstance(table, dict) or len(table) > MOST_GIVENS:
        raise Fault(f"put up to {MOST_GIVENS} numbers under [questions.given], one to a line.", "given")
    variables = {}
    for typed, value in table.items():
        with near("given", typed):
            name = own_name(typed)
            if name in variables or not (spans := [Span.of(each, name) for each in listed(value)]):
                raise InputError(f"{name} must be given once, with at least one value.")
            variables[name] = Variable(name, spans, name in RATES or "%" in str(value))
    defining = (
        (*RATES, "n") if set(RATES) <= set(variables) else CELLS if set(CELLS) <= set(variables) else ()
    )
    if clash := [name for name in variables if defining and name in _OF_A_TABLE and name not in defining]:
        raise Fault(
            f"{clash[0]} follows from the table, so it cannot be given too. Use another name.",
            "given",
            clash[0],
        )
    return variables


def with_table(scenario: Scenario, givens: dict[str, Given]) -> tuple[Table | None, dict[str, Quantity]]:
    """The table that the givens define, if they do, and every quantity that then has a name."""
    if set(RATES) <= set(givens):
        table = expected(
            scenario, givens["sensitivity"], givens["specificity"], givens["prevalence"], givens.get("n")
        )
    elif set(CELLS) <= set(givens):
        table = counted(scenario, givens["tp"], givens["fn"], givens["fp"], givens["tn"])
    else:
        return None, dict(givens)
    f1 = step("F1 score", "rate", table.tp * 2 / (table.tp * 2 + table.fp + table.fn), "F1")
    named = {name: getattr(table, name) for name in _OF_A_TABLE[:-2]} | {"f1": f1}
    return table, named | ({"n": table.size} if table.size else {}) | givens
