"""The slips that can be made in any calculation, as changes to its tree."""

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import combinations, permutations

from prevlib.core import formulas
from prevlib.core.values import ends_within, in_last_places, round_half_up
from prevlib.exercises.marking.slip_kinds import Slip, SlipKind
from prevlib.exercises.model.parts import Calculation, Choice, Formula, Part
from prevlib.exercises.model.tables import Table
from prevlib.exercises.model.terms import (
    Given,
    Named,
    Operation,
    Quantity,
    Term,
    Unit,
    combine,
    entered,
    estimate,
    figure,
    walk,
)

WorkedPart = Calculation | Formula


_DOING = {"+": "adding", "−": "subtracting", "×": "multiplying", "/": "dividing"}
_OPPOSITE = {"+": "−", "−": "+", "×": "/", "/": "×"}
_DECIMAL_SHIFTS = 10, Fraction(1, 10), 100, Fraction(1, 100)
_MIDWAY_PLACES = (2, 3, 4)
_MOST_EXCHANGED = 4


def _opened(term: Term) -> Term:
    return term.term if isinstance(term, Named) else term


def _is_complement(node: Operation) -> bool:
    return node.sign == "−" and type(node.left) is Term and node.left.value == 1


def _replacing(kind: SlipKind, old: Term, new: Term) -> Slip:
    return Slip(kind, {old: new}, (new, old))


def _are_prevalences(first: Quantity, second: Quantity) -> bool:
    return first.symbol == second.symbol == "prevalence"


def exchanged(first: Quantity, second: Quantity) -> Slip:
    """Each of two quantities used for the other."""
    name = "kept_old_prevalence" if _are_prevalences(first, second) else ""
    return Slip(SlipKind.EXCHANGE, {first: second, second: first}, (first, second), own_name=name)


def _transposed(value: Fraction, places: int) -> Iterator[Fraction]:
    digits, sign = str(abs(in_last_places(value, places))), -1 if value < 0 else 1
    # The zeros that end 12.50 would not have been written.
    written = max(len(digits.rstrip("0")), len(digits) - places + 2 * (places > 2))
    for at in range(min(written, len(digits)) - 1):
        yield Fraction(sign * int(digits[:at] + digits[at + 1] + digits[at] + digits[at + 2 :]), 10**places)


def _unsigned(node: Quantity) -> Named:
    return entered(node, abs(node.exact), "without its sign", node.unit)


@lru_cache(maxsize=1024)
def _with_the_point_moved(value: Fraction, unit: Unit) -> list[tuple[Fraction, str]]:
    return [(moved, figure(moved, unit)) for moved in (value * scale for scale in _DECIMAL_SHIFTS)]


def _misread(node: Given | Operation) -> Iterator[Slip]:
    """A stated number, or 100% minus one, entered wrongly."""
    unit = node.unit if isinstance(node, Given) else "rate"
    for value, text in _with_the_point_moved(node.exact, unit):
        yield Slip(SlipKind.DECIMAL, {node: entered(node, value, "as entered", unit)}, (node, text))
    if isinstance(node, Given):
        for value in _transposed(node.exact, 4 if unit == "rate" else 2 if node.exact.denominator > 1 else 0):
            yield Slip(SlipKind.DIGITS, {node: entered(node, value, "as entered", unit)}, (node,))
        if node.exact < 0:
            yield Slip(SlipKind.NO_MINUS, {node: _unsigned(node)}, (node,))


def _miscalculated(node: Operation) -> Iterator[Slip]:
    """One operation gone wrong."""
    left, sign, right = node.left, node.sign, node.right
    if _is_complement(node):
        yield _replacing(SlipKind.COMPLEMENT, node, right)
        yield from _misread(node)
    else:
        yield Slip(SlipKind.UNDIVIDED if sign == "/" else SlipKind.LEFT_OUT, {node: left}, (right,))
    if sign in "+×":
        yield Slip(SlipKind.LEFT_OUT, {node: right}, (left,))
    if sign in _OPPOSITE:
        kind, other = SlipKind.SIGN if sign in "+−" else SlipKind.OPERATION, _OPPOSITE[sign]
        yield Slip(kind, {node: combine(left, other, right)}, (_DOING[other], _DOING[sign]))
    if sign in "+−" and not _is_complement(node):
        yield Slip(SlipKind.REVERSED, {node: right - left}, (left, right))
    if sign == "^":
        yield Slip(SlipKind.OPERATION, {node: left * right}, ("multiplying", "raising to a power"))
    if sign == "/":
        yield Slip(SlipKind.UPSIDE_DOWN, {node: right / left}, (left, right))
    before, after = _opened(left), _opened(right)
    if sign in "×/" and isinstance(before, Operation) and before.sign in "+−":
        bare = combine(before.left, before.sign, combine(before.right, sign, right))
        yield Slip(SlipKind.BRACKETS, {node: bare}, (before,))
    if sign in "−×/" and isinstance(after, Operation) and after.sign in "+−":
        bare = combine(combine(left, sign, after.left), after.sign, after.right)
        yield Slip(SlipKind.BRACKETS, {node: bare}, (after,))
        first = _opened(after.left)
        if sign == "/" and isinstance(first, Operation) and first.sign == "×":
            bare = combine(left / first.left * first.right, after.sign, after.right)
            yield Slip(SlipKind.BRACKETS, {node: bare}, (after,))


def _other_measures(table: Table) -> Iterator[tuple[SlipKind, str, Term, Term | str]]:
    for name in ("accuracy", "precision", "npv", "sensitivity", "specificity", "balanced_accuracy"):
        measure = getattr(table, name)
        yield SlipKind.OTHER_MEASURE, f"gave_{name}", measure, measure
        yield SlipKind.ERROR_RATE, "", 1 - measure, f"100% minus the {measure.label}"
    f1 = formulas.f1(table.tp, table.fn, table.fp)
    yield SlipKind.OTHER_MEASURE, "", f1, f"the F1 score{table.where}"
    flagged = f"the share {table.scenario.flagged}{table.where}"
    yield SlipKind.OTHER_MEASURE, "", table.out_of_all(table.flagged), flagged
    for cell in table.cells:
        yield (
            SlipKind.ERROR_RATE,
            "",
            table.out_of_all(cell),
            f"{cell.symbol} as a share of all cases{table.where}",
        )
    product = table.sensitivity * table.specificity
    yield SlipKind.ERROR_RATE, "", product, "sensitivity times specificity"


class Slips:
    """Every slip that can be made in some parts of one question."""

    def __init__(self, question: Sequence[Part]) -> None:
        self._question = question
        self._parts = parts = [part for part in question if isinstance(part, Calculation | Formula)]
        self._tables = [*{part.table: None for part in parts if part.table}]
        self._at: dict[Term, list[Slip]] = {}
        self._placed: dict[tuple[Term, bool], tuple[list[Slip], list[float]]] = {}
        nodes = {node: None for part in parts for node in walk(part.term) if isinstance(node, Quantity)}
        self._stated = [node for node in nodes if isinstance(node, Given) and node.unit == "rate"]
        self._peers = [*{part.peers: None for part in parts if isinstance(part, Calculation)}]
        self._groups: list[tuple[SlipKind, Sequence[Quantity]]] = [
            (SlipKind.OTHER_QUANTITY, group) for group in (self._stated, *self._peers)
        ]
        for table in self._tables:
            self._groups += [
                (SlipKind.OTHER_QUANTITY, group) for group in (table.rates, table.cells, table.margins)
            ]
        for first, second in combinations(self._tables, 2):
            roles = ((*table.cells, table.negatives, table.flagged) for table in (first, second))
            self._groups += [(SlipKind.HELD_FIXED, pair) for pair in zip(*roles, strict=True)]
        for table in self._tables:
            self._groups.append((SlipKind.FAR_QUANTITY, (*table.cells, *table.margins, table.flagged)))
        asked = [part.term for part in parts if part.form == "rate"]
        self._groups.append((SlipKind.FAR_QUANTITY, (*self._stated, *asked)))

    @cached_property
    def _figures(self) -> list[Quantity]:
        """Every quantity that the question states, or that some way of working it passes through."""
        terms: list[Term] = [part.term for part in self._parts]
        for part in self._question:
            if isinstance(part, Choice):
                terms += [*part.worths, *(need for needs in part.needs.values() for need in needs)]
            elif isinstance(part, Calculation):
                terms += [way.term for way in part.methods if isinstance(way.term, Quantity)]
                terms += [new for each in part.misreadings for new in each.swaps.values()]
        nodes = {node: None for term in terms for node in walk(term)}
        return [node for node in nodes if isinstance(node, Quantity) and node.value]

    def _any_other_figure(self, node: Term) -> Iterator[Slip]:
        """A quantity replaced by each other one in the same unit."""
        if isinstance(node, Quantity):
            likelier = self._confusable(node)
            for other in self._figures:
                if other.unit == node.unit and other is not node and other not in likelier:
                    yield _replacing(SlipKind.FAR_QUANTITY, node, other)

    def misreadings(self) -> Iterator[Slip]:
        """The misreadings that the question's author foresaw."""
        for part in self._parts:
            for name, swaps, message in part.misreadings if isinstance(part, Calculation) else ():
                yield Slip(SlipKind.KNOWN, swaps, (message,), own_name=name)

    def _confusable(self, node: Quantity) -> dict[Quantity, SlipKind]:
        others: dict[Quantity, SlipKind] = {}
        for kind, group in self._groups:
            for other in group if node in group else ():
                if other is not node and other not in others:
                    others[other] = SlipKind.OLD_PREVALENCE if _are_prevalences(node, other) else kind
        return others

    def _rounded(self, node: Term, places: int) -> Term:
        """A step rounded as a share. A count is rounded as its share of all cases."""
        unit = node.unit if isinstance(node, Quantity) else "number"
        wholes = (
            table.n for table in self._tables if unit == "count" and node in (*table.cells, table.flagged)
        )
        whole = next(wholes, 1)
        share = node.exact if whole == 1 else node.exact / whole
        if ends_within(share, places):
            return node
        value = round_half_up(share, places) * whole or node.exact
        return entered(node, value, "rounded" if whole == 1 else "rounded as a share of all cases", unit)

    def _changes(self, node: Term) -> Iterator[Slip]:
        if isinstance(node, Operation):
            yield from _miscalculated(node)
        if isinstance(node, Quantity):
            if node.unit == "rate":
                yield _replacing(SlipKind.COMPLEMENT, node, 1 - node)
            yield from (_replacing(kind, node, other) for other, kind in self._confusable(node).items())
        if isinstance(node, Given):
            yield from _misread(node)
        elif isinstance(node, Named | Operation):
            for places in _MIDWAY_PLACES:
                if (rounded := self._rounded(node, places)) is not node:
                    yield Slip(SlipKind.ROUNDED, {node: rounded}, (node,))

    def at(self, node: Term) -> list[Slip]:
        """The slips that can be made at one node."""
        if node not in self._at:
            self._at[node] = [] if node.value is None else list(self._changes(node))
        return self._at[node]

    def in_one_place(self, node: Term, is_near_the_end: bool) -> tuple[list[Slip], list[float]]:
        """The slips at a node, and roughly what each puts there. Near the end, that may be any figure."""
        if (node, is_near_the_end) not in self._placed:
            slips = [*self.at(node), *(self._any_other_figure(node) if is_near_the_end else ())]
            self._placed[node, is_near_the_end] = slips, [estimate(slip.swaps[node]) for slip in slips]
        return self._placed[node, is_near_the_end]

    def exchanges(self, among: Collection[Term]) -> Iterator[Slip]:
        """Two stated numbers, or the cells of a table, changing places; or all of them losing their signs."""
        groups: list[Sequence[Quantity]] = [
            self._stated,
            *self._peers,
            *(table.cells for table in self._tables),
        ]
        givens = [node for node in among if isinstance(node, Given)]
        for unit in ("count", "money"):
            alike = [node for node in givens if node.unit == unit]
            groups += [alike] if len(alike) <= _MOST_EXCHANGED else []
        if len(signed := [node for node in givens if node.exact < 0]) > 1:
            yield Slip(SlipKind.NO_MINUS, {node: _unsigned(node) for node in signed}, ("each loss",))
        for first, second in {pair: None for group in groups for pair in combinations(group, 2)}:
            if first in among and second in among:
                yield exchanged(first, second)
        for table in self._tables:
            tp, fn, fp, tn = table.cells
            yield Slip(SlipKind.POSITIVE_SWAPPED, {tp: tn, tn: tp, fp: fn, fn: fp})
            yield Slip(SlipKind.FLAGS_SWAPPED, {tp: fn, fn: tp, fp: tn, tn: fp})
            yield Slip(SlipKind.CLASSES_SWAPPED, {tp: fp, fp: tp, fn: tn, tn: fn})

    def roundings(self, part: WorkedPart) -> Iterator[Slip]:
        """Several steps rounded alike."""
        steps = [node for node in walk(part.term) if isinstance(node, Named) and node.value is not None]
        cells = [cell for cell in (part.table.cells if part.table else ()) if cell in steps]
        first = [
            step
            for step in steps
            if step is not part.term and not any(isinstance(node, Named) for node in walk(step.term))
        ]
        rates = [step for step in steps if step.unit == "rate" and step is not part.term]
        for group, words in ((cells, "the cells"), (first, "the first steps"), (rates, "the rates")):
            for places in _MIDWAY_PLACES if len(set(group)) > 1 else ():
                yield Slip(SlipKind.ROUNDED, {node: self._rounded(node, places) for node in group}, (words,))

    def shares(self) -> Iterator[Slip]:
        """Counts given as shares of all the cases."""
        for table in self._tables:
            if table.size:
                shares: dict[Term, Term] = {cell: cell / table.size for cell in table.cells}
                yield Slip(
                    SlipKind.SHARE, shares | {table.size: Term(Fraction(1))}, ("this cell", table.size)
                )

    def other_answers(self, part: WorkedPart) -> Iterator[Slip]:
        """Whole answers to some other question than the one asked."""
        root, table = part.term, part.table

        def giving(kind: SlipKind, term: Term, *about: Term | str, name: str = "") -> Slip:
            return Slip(kind, {root: term}, about, own_name=name)

        if table and part.form in ("rate", "formula"):
            for kind, name, term, words in _other_measures(table):
                yield giving(kind, term, words, name=name)
        others = [other for other, kind in self._confusable(root).items() if kind is not SlipKind.HELD_FIXED]
        for other in (*others, *(each.term for each in self._parts if each.form == part.form)):
            yield giving(SlipKind.OTHER_ANSWER, other, other, root)
        for step in walk(root):
            if isinstance(step, Named) and (step.unit != "count" or part.form != "rate"):
                yield giving(SlipKind.UNFINISHED, step, step)
        for new, old in permutations(self._tables, 2):
            for name in ("accuracy", "precision", "npv"):
                if root is getattr(new, name):
                    before = getattr(old, name)
                    yield giving(SlipKind.SCALED, before * new.prevalence / old.prevalence, before)
                    scaled = f"the {before.label} times the {new.prevalence.label}"
                    yield giving(SlipKind.SHORT_CUT, before * new.prevalence, scaled)
        if isinstance(part, Formula) or not root.value:
            return
        for value in _transposed(root.value, part.places):
            yield giving(SlipKind.DIGITS, entered(root, value, "miscopied", root.unit), "the result")
        last = _opened(root)
        for other in self._figures:
            if other.unit == root.unit and other is not root and isinstance(other, Given):
                yield giving(SlipKind.STATED, other if other.exact > 0 else _unsigned(other), other, root)
        if part.is_signed:
            sides = ("a gain", "a loss") if root.exact < 0 else ("a loss", "a gain")
            yield giving(SlipKind.SIGN, entered(root, -root.exact, "with the other sign", root.unit), *sides)
        if part.form == "count" and table and table.size:
            yield giving(SlipKind.SHARE, root / table.size, root, table.size)
            yield giving(SlipKind.SHARE, root / table.size * 100, root, table.size)
        if part.form == "rate":
            yield from (giving(SlipKind.SCALES, scaled) for scaled in (root * 100, root / 100))
            for first, second in combinations(self._stated, 2):
                yield giving(
                    SlipKind.SHORT_CUT, first * second, f"the {first.label} times the {second.label}"
                )
            yield giving(SlipKind.OPPOSITE, 1 - root, root)
            yield giving(SlipKind.ODDS, formulas.odds(root))
            if isinstance(last, Operation) and last.sign == "−" and not _is_complement(last):
                yield from (giving(SlipKind.RELATIVE, last / side, side) for side in (last.left, last.right))
            if isinstance(last, Operation) and last.sign == "/" and (last.left.value or 0) > 1:
                # A count typed where its share was wanted has been read as a percentage.
                yield giving(SlipKind.UNDIVIDED, last.left / 100, last.right)
