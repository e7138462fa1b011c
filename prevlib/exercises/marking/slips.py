"""The slips that can be made in any calculation, as changes to its tree."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import Enum
from fractions import Fraction
from itertools import combinations, permutations
from typing import NamedTuple

from prevlib.core.values import round_half_up
from prevlib.exercises.model.parts import Calculation, Formula, places_asked
from prevlib.exercises.model.tables import Table
from prevlib.exercises.model.terms import (
    Given,
    Named,
    Operation,
    Quantity,
    Term,
    combine,
    entered,
    estimate,
    figure,
    in_words,
    walk,
)

Worked = Calculation | Formula


class Kind(Enum):
    """A mistake's name and its account, the likeliest first. The blanks are a slip's `about`."""

    KNOWN = "", "{0}"
    OTHER_MEASURE = "gave_other_measure", "{0}, which is another measure of the same table."
    OTHER_ANSWER = "gave_other_quantity", "{0}. This part asks for {1}."
    SHARE = "gave_share", "{0} as a share of all the cases. This part asks for a count: multiply by {1}."
    OLD_PREVALENCE = "kept_old_prevalence", "using {0} in place of {1}. Each population has its own."
    UNDIVIDED = "left_out", "not dividing by {0}. Write that step out in full."
    COMPLEMENT = "used_complement", "using {0} in place of {1}. Check which group that step is about."
    EXCHANGE = "used_other_quantity", "exchanging {0} and {1}. Check what each of them describes."
    OTHER_QUANTITY = "used_other_quantity", "using {0} in place of {1}. Check which group that step is about."
    POSITIVE_SWAPPED = (
        "swapped_positive_class",
        "taking the other class as positive. Check which one the question names.",
    )
    FLAGS_SWAPPED = (
        "swapped_predictions",
        "exchanging the cases that are flagged with those that are not. Check which are which.",
    )
    CLASSES_SWAPPED = (
        "swapped_actual_classes",
        "exchanging the actual positives with the actual negatives. Check which are which.",
    )
    LEFT_OUT = "left_out", "leaving out {0}. Write that step out in full."
    SCALED = (
        "scaled_by_prevalence",
        "{0} scaled by the ratio of the prevalences. It does not move in proportion.",
    )
    ERROR_RATE = "gave_other_measure", "{0}: another figure from the same table."
    SCALES = (
        "mixed_scales",
        "mixing up a proportion and a percentage. A proportion of 0.1234 is 12.34%.",
    )
    DECIMAL = "moved_decimal", "entering {0} as {1}. Check its decimal point."
    ROUNDED = "rounded_midway", "rounding {0} along the way. Keep every digit until the last line."
    UNFINISHED = "stopped_early", "{0}, which is a step on the way. Carry on from there."
    UPSIDE_DOWN = "upside_down", "dividing {1} by {0}, which is upside down. Ask “out of what?”."
    BRACKETS = "missing_brackets", "leaving out the brackets around {0}. Work that out first."
    SIGN = "wrong_sign", "{0} where it should be {1}. Check the sign."
    DIGITS = "transposed_digits", "exchanging two neighbouring digits in {0}. Copy it again with care."
    HELD_FIXED = "held_fixed", "keeping {0} where {1} belongs. Work it out afresh for this table."
    OPERATION = "wrong_operation", "{0} where it should be {1}. Check that step."
    SHORT_CUT = "combined_givens", "{0}. That product answers another question: start from the definition."
    FAR_QUANTITY = "used_other_quantity", "using {0} in place of {1}. Check what that step should start from."

    __hash__ = object.__hash__  # Enum's own is slow, and every slip is ranked.


_RANK = {kind: rank for rank, kind in enumerate(Kind)}
_WHOLE_ANSWERS = {
    Kind.OTHER_MEASURE,
    Kind.OTHER_ANSWER,
    Kind.SHARE,
    Kind.SCALED,
    Kind.ERROR_RATE,
    Kind.UNFINISHED,
    Kind.SHORT_CUT,
}
_DOING = {"+": "adding", "−": "subtracting", "×": "multiplying", "/": "dividing"}
_OPPOSITE = {"+": "−", "−": "+", "×": "/", "/": "×"}
_DECIMAL_SHIFTS = 10, Fraction(1, 10), 100, Fraction(1, 100)
_MIDWAY_PLACES = (2, 3, 4)


class Slip(NamedTuple):
    """Some nodes replaced by others: everywhere, or only at the end of `path`, which starts from the root."""

    kind: Kind
    swaps: Mapping[Term, Term]
    about: tuple[Term | str, ...] = ()
    path: tuple[Term, ...] = ()
    own_name: str = ""

    @property
    def name(self) -> str:
        return self.own_name or self.kind.value[0]

    @property
    def unlikeliness(self) -> tuple[int, float]:
        """Of two slips with one answer, the commoner is blamed. Small numbers lose their point most."""
        return _RANK[self.kind], estimate(next(iter(self.swaps))) if self.kind is Kind.DECIMAL else 0

    @property
    def message(self) -> str:
        """The diagnosis. It names steps, and never shows the value of one."""
        account: str = self.kind.value[1].format(*map(_name, self.about))
        if self.kind is Kind.KNOWN:
            return account
        if self.kind in _WHOLE_ANSWERS:
            return f"This matches {account}"
        steps = [node for node in self.path if isinstance(node, Named)]
        where = f", in the step for the {steps[-1].label}" if steps else ""
        return f"This matches the right method with one slip{where}: {account}"


def _name(term: Term | str) -> str:
    if isinstance(term, str):
        return term
    return f"the {term.label}" if isinstance(term, Quantity) else f"“{in_words(term)}”"


def _opened(term: Term) -> Term:
    return term.term if isinstance(term, Named) else term


def _is_complement(node: Operation) -> bool:
    return node.sign == "−" and type(node.left) is Term and node.left.value == 1


def _replacing(kind: Kind, old: Term, new: Term) -> Slip:
    return Slip(kind, {old: new}, (new, old))


def _are_prevalences(*nodes: Quantity) -> bool:
    return all(node.symbol == "prevalence" for node in nodes)


def exchanged(first: Quantity, second: Quantity) -> Slip:
    """Each of two quantities used for the other."""
    name = "kept_old_prevalence" if _are_prevalences(first, second) else ""
    return Slip(Kind.EXCHANGE, {first: second, second: first}, (first, second), own_name=name)


def _transposed(value: Fraction, places: int) -> Iterator[Fraction]:
    digits = str(int(round_half_up(value, places) * 10**places))
    # The zeros that end 12.50 would not have been written.
    written = max(len(digits.rstrip("0")), len(digits) - places + 2 * (places > 2))
    for at in range(min(written, len(digits)) - 1 if value > 0 else 0):
        yield Fraction(int(digits[:at] + digits[at + 1] + digits[at] + digits[at + 2 :]), 10**places)


def _misread(node: Given | Operation) -> Iterator[Slip]:
    """A stated number, or 100% minus one, entered wrongly."""
    unit = node.unit if isinstance(node, Given) else "rate"
    for scale in _DECIMAL_SHIFTS:
        value = node.exact * scale
        yield Slip(
            Kind.DECIMAL, {node: entered(node, value, "as entered", unit)}, (node, figure(value, unit))
        )
    if isinstance(node, Given) and unit == "rate":
        for value in _transposed(node.exact, 4):
            yield Slip(Kind.DIGITS, {node: entered(node, value, "as entered", unit)}, (node,))


def _miscalculated(node: Operation) -> Iterator[Slip]:
    """One operation gone wrong."""
    left, sign, right = node.left, node.sign, node.right
    if _is_complement(node):
        yield _replacing(Kind.COMPLEMENT, node, right)
        yield from _misread(node)
    else:
        yield Slip(Kind.UNDIVIDED if sign == "/" else Kind.LEFT_OUT, {node: left}, (right,))
    if sign in "+×":
        yield Slip(Kind.LEFT_OUT, {node: right}, (left,))
    if sign in _OPPOSITE:
        kind, other = Kind.SIGN if sign in "+−" else Kind.OPERATION, _OPPOSITE[sign]
        yield Slip(kind, {node: combine(left, other, right)}, (_DOING[other], _DOING[sign]))
    if sign == "/":
        yield Slip(Kind.UPSIDE_DOWN, {node: right / left}, (left, right))
    before, after = _opened(left), _opened(right)
    if sign in "×/" and isinstance(before, Operation) and before.sign in "+−":
        bare = combine(before.left, before.sign, combine(before.right, sign, right))
        yield Slip(Kind.BRACKETS, {node: bare}, (before,))
    if sign in "−×/" and isinstance(after, Operation) and after.sign in "+−":
        bare = combine(combine(left, sign, after.left), after.sign, after.right)
        yield Slip(Kind.BRACKETS, {node: bare}, (after,))
        first = _opened(after.left)
        if sign == "/" and isinstance(first, Operation) and first.sign == "×":
            bare = combine(left / first.left * first.right, after.sign, after.right)
            yield Slip(Kind.BRACKETS, {node: bare}, (after,))


def _other_measures(table: Table) -> Iterator[tuple[Kind, str, Term, Term | str]]:
    for name in ("accuracy", "precision", "npv", "sensitivity", "specificity", "balanced_accuracy"):
        measure = getattr(table, name)
        yield Kind.OTHER_MEASURE, f"gave_{name}", measure, measure
        yield Kind.ERROR_RATE, "", 1 - measure, f"100% minus the {measure.label}"
    f1 = (table.tp + table.tp) / (table.tp + table.tp + table.fp + table.fn)
    yield Kind.OTHER_MEASURE, "", f1, f"the F1 score{table.where}"
    flagged = f"the share {table.scenario.flagged}{table.where}"
    yield Kind.OTHER_MEASURE, "", table.out_of_all(table.flagged), flagged
    for cell in table.cells:
        yield (
            Kind.ERROR_RATE,
            "",
            table.out_of_all(cell),
            f"{cell.symbol} as a share of all cases{table.where}",
        )
    product = table.sensitivity * table.specificity
    yield Kind.ERROR_RATE, "", product, "sensitivity times specificity"


class Slips:
    """Every slip that can be made in some parts of one question."""

    def __init__(self, parts: Sequence[Worked]) -> None:
        self._parts = parts
        self._tables = [*{part.table: None for part in parts if part.table}]
        self._at: dict[Term, list[Slip]] = {}
        nodes = {node: None for part in parts for node in walk(part.term) if isinstance(node, Quantity)}
        self._stated = [node for node in nodes if isinstance(node, Given) and node.unit == "rate"]
        self._peers = [*{part.peers: None for part in parts if isinstance(part, Calculation)}]
        self._groups: list[tuple[Kind, Sequence[Quantity]]] = [
            (Kind.OTHER_QUANTITY, group) for group in (self._stated, *self._peers)
        ]
        for table in self._tables:
            self._groups += [
                (Kind.OTHER_QUANTITY, group) for group in (table.rates, table.cells, table.margins)
            ]
        for first, second in combinations(self._tables, 2):
            roles = ((*table.cells, table.negatives, table.flagged) for table in (first, second))
            self._groups += [(Kind.HELD_FIXED, pair) for pair in zip(*roles, strict=True)]
        for table in self._tables:
            self._groups.append((Kind.FAR_QUANTITY, (*table.cells, *table.margins, table.flagged)))
        asked = [part.term for part in parts if part.form == "rate"]
        self._groups.append((Kind.FAR_QUANTITY, (*self._stated, *asked)))

    def _confusable(self, node: Quantity) -> dict[Quantity, Kind]:
        others: dict[Quantity, Kind] = {}
        for kind, group in self._groups:
            for other in group if node in group else ():
                if other is not node:
                    others.setdefault(other, Kind.OLD_PREVALENCE if _are_prevalences(node, other) else kind)
        return others

    def _rounded(self, node: Term, places: int) -> Term:
        """A step rounded as a share. A count is rounded as its share of all cases."""
        unit = node.unit if isinstance(node, Quantity) else "number"
        wholes = (
            table.n for table in self._tables if unit == "count" and node in (*table.cells, table.flagged)
        )
        whole = next(wholes, 1)
        share = node.exact if whole == 1 else node.exact / whole
        if 10**places % share.denominator == 0:
            return node
        value = round_half_up(share, places) * whole or node.exact
        return entered(node, value, "rounded" if whole == 1 else "rounded as a share of all cases", unit)

    def _changes(self, node: Term) -> Iterator[Slip]:
        if isinstance(node, Operation):
            yield from _miscalculated(node)
        if isinstance(node, Quantity):
            if node.unit == "rate":
                yield _replacing(Kind.COMPLEMENT, node, 1 - node)
            yield from (_replacing(kind, node, other) for other, kind in self._confusable(node).items())
        if isinstance(node, Given):
            yield from _misread(node)
        elif isinstance(node, Named | Operation):
            for places in _MIDWAY_PLACES:
                if (rounded := self._rounded(node, places)) is not node:
                    yield Slip(Kind.ROUNDED, {node: rounded}, (node,))

    def at(self, node: Term) -> list[Slip]:
        """The slips that can be made at one node."""
        if node not in self._at:
            self._at[node] = [] if node.value is None else list(self._changes(node))
        return self._at[node]

    def exchanges(self, among: Collection[Term]) -> Iterator[Slip]:
        """Two stated numbers, or the cells of a table, changing places."""
        groups: list[Sequence[Quantity]] = [
            self._stated,
            *self._peers,
            *(table.cells for table in self._tables),
        ]
        for first, second in {pair: None for group in groups for pair in combinations(group, 2)}:
            if first in among and second in among:
                yield exchanged(first, second)
        for table in self._tables:
            tp, fn, fp, tn = table.cells
            yield Slip(Kind.POSITIVE_SWAPPED, {tp: tn, tn: tp, fp: fn, fn: fp})
            yield Slip(Kind.FLAGS_SWAPPED, {tp: fn, fn: tp, fp: tn, tn: fp})
            yield Slip(Kind.CLASSES_SWAPPED, {tp: fp, fp: tp, fn: tn, tn: fn})

    def roundings(self, part: Worked) -> Iterator[Slip]:
        """Several steps rounded alike."""
        steps = [node for node in walk(part.term) if isinstance(node, Named) and node.value is not None]
        cells = [cell for cell in (part.table.cells if part.table else ()) if cell in steps]
        first = [
            step
            for step in steps
            if step is not part.term and not any(isinstance(node, Named) for node in walk(step.term))
        ]
        for group, words in ((cells, "the cells"), (first, "the first steps")):
            for places in _MIDWAY_PLACES if len(set(group)) > 1 else ():
                yield Slip(Kind.ROUNDED, {node: self._rounded(node, places) for node in group}, (words,))

    def shares(self) -> Iterator[Slip]:
        """Counts given as shares of all the cases."""
        for table in self._tables:
            if table.size:
                shares: dict[Term, Term] = {cell: cell / table.size for cell in table.cells}
                yield Slip(Kind.SHARE, shares | {table.size: Term(Fraction(1))}, ("this cell", table.size))

    def other_answers(self, part: Worked) -> Iterator[Slip]:
        """Whole answers to some other question than the one asked."""
        root, table = part.term, part.table

        def giving(kind: Kind, term: Term, *about: Term | str, name: str = "") -> Slip:
            return Slip(kind, {root: term}, about, own_name=name)

        if isinstance(part, Calculation):
            yield from (giving(Kind.KNOWN, way.term, way.message, name=way.name) for way in part.rarer)
        if table and part.form in ("rate", "formula"):
            for kind, name, term, words in _other_measures(table):
                yield giving(kind, term, words, name=name)
        others = [other for other, kind in self._confusable(root).items() if kind is not Kind.HELD_FIXED]
        for other in (*others, *(each.term for each in self._parts if each.form == part.form)):
            yield giving(Kind.OTHER_ANSWER, other, other, root)
        for step in walk(root):
            if isinstance(step, Named) and (step.unit != "count" or part.form != "rate"):
                yield giving(Kind.UNFINISHED, step, step)
        for new, old in permutations(self._tables, 2):
            for name in ("accuracy", "precision", "npv"):
                if root is getattr(new, name):
                    before = getattr(old, name)
                    yield giving(Kind.SCALED, before * new.prevalence / old.prevalence, before)
                    scaled = f"the {before.label} times the {new.prevalence.label}"
                    yield giving(Kind.SHORT_CUT, before * new.prevalence, scaled)
        if isinstance(part, Formula) or not root.value:
            return
        for value in _transposed(root.value, places_asked(part.form)):
            yield giving(Kind.DIGITS, entered(root, value, "miscopied", root.unit), "the result")
        if part.form == "count" and table and table.size:
            yield giving(Kind.SHARE, root / table.size, root, table.size)
            yield giving(Kind.SHARE, root / table.size * 100, root, table.size)
        if part.form == "rate":
            yield from (giving(Kind.SCALES, scaled) for scaled in (root * 100, root / 100))
            for first, second in combinations(self._stated, 2):
                yield giving(Kind.SHORT_CUT, first * second, f"the {first.label} times the {second.label}")
            last = _opened(root)
            if isinstance(last, Operation) and last.sign == "/" and (last.left.value or 0) > 1:
                # A count typed where its share was wanted has been read as a percentage.
                yield giving(Kind.UNDIVIDED, last.left / 100, last.right)
