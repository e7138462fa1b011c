"""A typed formula is judged by exact arithmetic at several points, and refuted with a small example."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from random import Random

from prevlib.core.values import percent, stated
from prevlib.exercises.marking.diagnosis import Cause, of_method, of_slip
from prevlib.exercises.marking.grammar import PREVALENCE, SENSITIVITY, SIZE, SPECIFICITY
from prevlib.exercises.marking.reading import LARGEST, read_formula
from prevlib.exercises.marking.search import candidates, is_near, outcomes
from prevlib.exercises.marking.slips import Slips
from prevlib.exercises.marking.words import Unreadable
from prevlib.exercises.marking.working import working
from prevlib.exercises.model.arithmetic import Value
from prevlib.exercises.model.parts import Formula
from prevlib.exercises.model.terms import Term, evaluate, in_givens
from prevlib.exercises.model.verdicts import Explanation, Verdict

_Point = dict[Term, Value]
_POINTS, _GRAIN = 4, 1_000_003


def _point(*values: str | Fraction) -> _Point:
    symbols = (PREVALENCE, SENSITIVITY, SPECIFICITY, SIZE)
    return {symbol: Fraction(value) for symbol, value in zip(symbols, values, strict=True)}


_FRIENDLY = (
    _point("0.1", "0.8", "0.9", "1000"),
    _point("0.2", "0.9", "0.6", "1000"),
    _point("0.05", "0.6", "0.8", "1000"),
)


def _equal(first: Term, second: Term) -> bool:
    """Two different ratios of polynomials agree almost nowhere, so a few random points settle equality."""
    # The points are seeded by the typed text, so nobody can write a formula that fits only them.
    draw = Random(in_givens(first)).random
    points = [
        _point(*(Fraction(1 + int(draw() * (_GRAIN - 1)), _GRAIN) for _ in range(4))) for _ in range(_POINTS)
    ]
    return all(evaluate(first, point) == evaluate(second, point) for point in points)


def _shown(value: Value) -> str:
    if value is not None and abs(value) > LARGEST:
        raise OverflowError
    return "a division by zero" if value is None else percent(value, trim=True)


def _counter_example(part: Formula, typed: Term) -> str:
    for point in _FRIENDLY:
        theirs, ours = _shown(evaluate(typed, point)), _shown(evaluate(part.term, point))
        if theirs != ours and part.table:
            rates = ", ".join(
                f"{symbol} = {stated(point[symbol] or Fraction(0))}"
                for symbol in (PREVALENCE, SENSITIVITY, SPECIFICITY)
            )
            cells = ", ".join(f"{cell.symbol} {evaluate(cell * SIZE, point)}" for cell in part.table.cells)
            return (
                f"Try {rates}. Among 1,000 cases the counts are {cells}, so the {part.term.label} is {ours}; "
                f"your formula gives {theirs}."
            )
    return "It is nearly right, but is not equal for every π, Se and Sp. Build it again from the four cells."


def _causes(part: Formula, typed: Term) -> Iterator[Cause]:
    yield from (of_method(part, method) for method in part.methods)
    for value, slip in outcomes(part, candidates(part, Slips([part]))):
        if is_near(value, typed.value):
            yield of_slip(part, slip)


def _judge(part: Formula, typed: Term) -> Verdict:
    read_as = in_givens(typed)
    if _equal(typed, part.term):
        return Verdict("correct", Explanation("Correct. This is true for every π, Se and Sp.", read_as))
    example = _counter_example(part, typed)
    for name, message, theirs, _ in _causes(part, typed):
        if theirs.value == typed.value and _equal(typed, theirs):
            lines = partial(working, part, theirs, "", ())
            return Verdict("incorrect", Explanation(f"{message} {example}", read_as, name, lines))
    advice = "Write each cell of the count table in π, Se and Sp first."
    return Verdict("incorrect", Explanation(f"{example} {advice}", read_as))


def mark_formula(part: Formula, text: str) -> Verdict:
    """The verdict on the best reading of a typed formula."""
    try:
        verdicts = [
            _judge(part, typed) for typed in {in_givens(each): each for each in read_formula(text)}.values()
        ]
    except OverflowError:
        raise Unreadable("It is far too large.") from None
    return max(verdicts, key=lambda verdict: (verdict.credit, bool(verdict.mistake)))
