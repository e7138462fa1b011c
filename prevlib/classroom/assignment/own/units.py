"""Whether an answer is a percentage, a count or some other number."""

from fractions import Fraction

from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.model.arithmetic import Value
from prevlib.exercises.model.terms import Given, Operation, Quantity, Term, Unit, evaluate, walk

_PROBES = 60


def _degree(term: Term, *, through_powers: bool) -> int:
    """How many counts or amounts multiply the term. In a share, they cancel."""
    if isinstance(term, Quantity):
        return term.unit in ("count", "number")
    if not isinstance(term, Operation):
        return 0
    left, right = (_degree(side, through_powers=through_powers) for side in (term.left, term.right))
    if term.sign in ("^", "log") and not through_powers:
        return left if term.sign == "^" else 0
    return {"×": left + right, "/": left - right}.get(term.sign, max(left, right))


def _count_or_number(term: Term, degree: int) -> Unit:
    has_amounts = any(isinstance(node, Quantity) and node.unit == "number" for node in walk(term))
    return "count" if degree == 1 and not has_amounts else "number"


def _is_always_a_share(term: Term) -> bool:
    """Whether the term stays within ±100% even when its givens take extreme values."""
    givens = [node for node in dict.fromkeys(walk(term)) if isinstance(node, Given)]
    draw, rates, sizes = Draw("unit"), [Fraction(each, 100) for each in (1, 50, 99)], [1, 30, 1000]
    for _ in range(_PROBES):
        values: dict[Term, Value] = {
            given: draw.pick(rates) if given.unit == "rate" else Fraction(draw.pick(sizes))
            for given in givens
        }
        if not -1 <= (evaluate(term, values) or 0) <= 1:
            return False
    return bool(givens)


def unit_of(term: Term) -> Unit:
    """By the arithmetic alone: TP / (TP + FP) is a percentage, and TP / FP is a number."""
    degree = _degree(term, through_powers=False)
    if isinstance(term, Quantity) and term.unit in ("rate", "share"):
        return "rate"
    return "rate" if not degree and _is_always_a_share(term) else _count_or_number(term, degree)


def unit_as_released(term: Term) -> Unit:
    """The rule of files before version 3, on which their hand-ins depend. It goes by one draw's value."""
    degree = _degree(term, through_powers=True)
    is_share = not degree and 0 <= (term.value or 0) <= 1 and type(term) is not Term
    return "rate" if is_share else _count_or_number(term, degree)
