"""The script as a whole: one slip behind several answers, and tables that were made up."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations
from math import nan
from typing import NamedTuple

from prevlib.exercises.marking.carrying import is_degenerate, is_sensible
from prevlib.exercises.marking.diagnosis import Cause, Diagnoser, explains, of_method, of_slip
from prevlib.exercises.marking.search import Estimator
from prevlib.exercises.marking.slip_kinds import Slip, SlipKind
from prevlib.exercises.marking.slips import exchanged
from prevlib.exercises.model.arithmetic import Value
from prevlib.exercises.model.parts import Calculation
from prevlib.exercises.model.tables import Table
from prevlib.exercises.model.terms import Quantity, evaluate, walk

# What the learner may have meant by their answer to each part, the likeliest first.
Readings = Mapping[Calculation, Sequence[Value]]


class SharedSlip(NamedTuple):
    """One cause of several answers. The mark is lost at `first`."""

    first: Calculation
    cause: Cause
    answers: dict[Calculation, Value]


def _reproduced(wrong: Readings, values: Mapping[Calculation, Value]) -> dict[Calculation, Value]:
    return {
        part: answer
        for part, value in values.items()
        for answer in reversed(wrong[part])
        if explains(part, wrong[part], answer, value)
    }


def _misreadings(
    wrong: Readings, lost: Collection[Calculation], diagnoser: Diagnoser
) -> Iterator[SharedSlip]:
    """The named methods that misread the whole question, and the misreadings that its author foresaw."""
    methods = [(part, way) for part in wrong for way in part.all_methods if way.throughout]
    for name in dict.fromkeys(way.name for _, way in methods if diagnoser.allows_method(way)):
        family = {part: way for part, way in methods if way.name == name}
        answers = _reproduced(wrong, {part: way.term.value for part, way in family.items()})
        if first := next((part for part in answers if part in lost), None):
            yield SharedSlip(first, of_method(first, family[first]), answers)
    for slip in diagnoser.slips.misreadings():
        if found := _supported(slip, wrong, lost, diagnoser):
            yield found


def _candidates(wrong: Readings, lost: Collection[Calculation], diagnoser: Diagnoser) -> list[Slip]:
    trees = [dict.fromkeys(walk(part.term)) for part in lost]
    shared = {node: None for one, other in combinations(trees, 2) for node in one if node in other}
    slips = diagnoser.slips
    found = [*slips.exchanges({node: None for part in wrong for node in walk(part.term)}), *slips.shares()]
    found += [exchanged(a.term, b.term) for a, b in combinations(wrong, 2) if a.form == b.form != "count"]
    found += [slip for node in shared if isinstance(node, Quantity) for slip in slips.at(node)]
    found += [
        slip
        for part in lost
        for answer in wrong[part]
        for slip in diagnoser.miscopies(part, answer)
        if shared.keys() >= slip.swaps.keys()
    ]
    likely = (slip for slip in found if slip.kind not in (SlipKind.ROUNDED, SlipKind.FAR_QUANTITY))
    return sorted(likely, key=lambda slip: slip.unlikeliness)


def _is_other_mistake(part: Calculation, answer: Value, name: str) -> bool:
    names = {way.name for way in part.all_methods if part.matches(answer, way.term.value)}
    return part.form == "rate" and bool(names) and name not in names


def _is_repeated_method(slip: Slip, answers: Mapping[Calculation, Value]) -> bool:
    """The specificity given for two accuracies is a wrong method used twice, not a misread sensitivity."""
    if {part.term for part in answers} == set(slip.swaps):
        return False
    unnamed = sum(not _is_other_mistake(part, answer, slip.name) for part, answer in answers.items())
    return unnamed < (2 if slip.kind in (SlipKind.OTHER_QUANTITY, SlipKind.LEFT_OUT) else 1)


def _cause(part: Calculation, answer: Value, slip: Slip, diagnoser: Diagnoser) -> Cause:
    """The slip's cause, with the message of a named method if one describes the same mistake."""
    for way in filter(diagnoser.allows_method, part.all_methods if slip.kind is not SlipKind.KNOWN else ()):
        fits = way.throughout or way.name == slip.name or len(slip.swaps) == 1
        if fits and part.matches(answer, way.term.value):
            return of_method(part, way)._replace(swaps=slip.swaps)
    return of_slip(part, slip)


def _supported(
    slip: Slip, wrong: Readings, lost: Collection[Calculation], diagnoser: Diagnoser
) -> SharedSlip | None:
    """The slip and the answers that it reproduces, unless it would make a right answer wrong."""
    instead = {old: new.value for old, new in slip.swaps.items()}
    values = {part: evaluate(part.term, instead) for part in wrong}
    changed = {part: value for part, value in values.items() if value != part.term.value}
    answers = _reproduced(wrong, changed)
    first = next((part for part in answers if part in lost), None)
    # If a slip fits under half of the answers that it would change, those that fit are a coincidence.
    if first and 2 * len(answers) > len(changed) and diagnoser.allows_values(instead):
        return SharedSlip(first, _cause(first, answers[first], slip, diagnoser), answers)
    return None


def _slips(wrong: Readings, lost: Collection[Calculation], diagnoser: Diagnoser) -> Iterator[SharedSlip]:
    """The slips in a given or a step that explain several answers, and contradict no right one."""
    estimator = Estimator(part.term for part in wrong)
    typed = [
        (part, float(answer), 1.001 * float(part.tolerance))
        for part, readings in wrong.items()
        for answer in readings
        if answer is not None
    ]
    for slip in _candidates(wrong, lost, diagnoser):
        new = estimator.changed_by(slip.swaps)
        near = [part for part, answer, within in typed if abs(new.get(part.term, nan) - answer) <= within]
        found = _supported(slip, wrong, lost, diagnoser) if len(set(near)) > 1 else None
        if found and not _is_repeated_method(slip, found.answers):
            yield found


def shared_slip(wrong: Readings, lost: Collection[Calculation], diagnoser: Diagnoser) -> SharedSlip | None:
    """The slip that reproduces the most wrong answers, if it accounts for two marks or more."""
    if len(lost) < 2:
        return None
    sensible = {part: [each for each in wrong[part] if is_sensible(part, each)] for part in wrong}
    # Impossible figures are explained only by a named misreading, since the search could fit by chance.
    searched = () if is_degenerate(wrong) else _slips(sensible, lost, diagnoser)
    found = (*_misreadings(wrong, lost, diagnoser), *searched)
    costly = (slip for slip in found if sum(part in lost for part in slip.answers) > 1)
    return max(costly, key=lambda slip: len(slip.answers), default=None)


def _is_made_up(table: Table, cells: Readings) -> bool:
    given = {part.term: [value for value in values if value is not None] for part, values in cells.items()}
    for size, one, other in ((table.positives, table.tp, table.fn), (table.negatives, table.fp, table.tn)):
        if any(a + b == size.value for a in given.get(one, ()) for b in given.get(other, ())):
            return False
    methods = [
        {way.name for way in part.methods for value in values if part.matches(value, way.term.value)}
        for part, values in cells.items()
    ]
    if set.intersection(*methods):
        return False
    # If only some cells are asked for, one within a factor of two of its key shows real work.
    return len(cells) == len(table.cells) or not any(
        cell.exact / 2 <= value <= cell.exact * 2 for cell, values in given.items() for value in values
    )


def _repeated(wrong: Readings) -> set[Calculation]:
    """The parts that were given one figure, though their keys differ. Cells have their own rule."""
    pairs = combinations([part for part in wrong if not (part.table and part.term in part.table.cells)], 2)
    return {part for a, b in pairs if wrong[a][0] == wrong[b][0] and a.key != b.key for part in (a, b)}


def made_up(wrong: Readings, right: Collection[Calculation], slip: SharedSlip | None) -> set[Calculation]:
    """The answers that nothing is carried from.

    They are the cells of a table in which none is right, neither class adds up, and no one slip is to blame;
    and, in a script with nothing right, a figure that was put in several boxes.
    """
    invented = set() if right or slip else _repeated(wrong)
    for table in {part.table for part in wrong if part.table}:
        cells = {part: values for part, values in wrong.items() if part.term in table.cells}
        explained = slip and sum(part in slip.answers for part in cells) > 1
        has_right = any(part.term in table.cells for part in right)
        if len(cells) > 1 and not explained and not has_right and _is_made_up(table, cells):
            invented.update(cells)
    return invented
