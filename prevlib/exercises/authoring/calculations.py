"""Building a numeric part: its key, and the wrong methods that any calculation can have."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import reduce
from itertools import product
from math import ceil, floor

from prevlib.core.glossary import capital
from prevlib.core.values import round_half_up
from prevlib.exercises.model.arithmetic import Value
from prevlib.exercises.model.parts import Calculation, Method, Misreading, form_of, places_asked, printed
from prevlib.exercises.model.tables import Table
from prevlib.exercises.model.terms import Quantity, Term, always_equal, evaluate, figure, walk


def wrong(name: str, term: Term, account: str, *, throughout: bool = False) -> Method:
    """A wrong method, whose diagnosis reads "This matches" and then the account."""
    return Method(name, term, f"This matches {account}", throughout)


def misread(name: str, swaps: Mapping[Term, Term], account: str) -> Misreading:
    """A misreading, whose diagnosis reads "This matches" and then the account."""
    return Misreading(name, swaps, f"This matches {account}")


def total(terms: Iterable[Term]) -> Term:
    return reduce(Term.__add__, terms)


def _ratio(term: Term) -> tuple[int, int] | None:
    return None if term.value is None else term.value.as_integer_ratio()  # Quicker to hash than a fraction.


def distinct(key: Term, methods: Iterable[Method]) -> tuple[Method, ...]:
    """The methods, without any that always gives the key or the same answer as an earlier one."""
    kept: list[Method] = []
    alike = {_ratio(key): [key]}
    for method in methods:
        others = alike.setdefault(_ratio(method.term), [])
        if not any(always_equal(method.term, other) for other in others):
            kept.append(method)
            others.append(method.term)
    return tuple(kept)


def _rounded_counts(term: Quantity, table: Table | None, places: int) -> list[Method]:
    """The answers reached by making fractional cells whole, where that changes the answer."""
    fractional = [
        cell for cell in (table.cells if table and table.size else ()) if cell.exact.denominator > 1
    ]
    used = set(walk(term)) if fractional else set()
    cells = [cell for cell in fractional if cell in used]
    if not cells:
        return []
    ways = [
        (round_half_up(cell.exact), Fraction(floor(cell.exact)), Fraction(ceil(cell.exact)), cell.exact)
        for cell in cells
    ]
    tables: list[dict[Term, Value]] = [dict(zip(cells, way, strict=True)) for way in product(*ways)]
    answers = {evaluate(term, wholes): wholes for wholes in tables}
    message = (
        f"This matches {'the count' if term in cells else 'working from a count that was'} made into a "
        "whole number. An expected count is an average over many samples, so it can be fractional: keep "
        "its decimals."
    )
    tolerance = Fraction(1, 2 * 10**places)
    return [
        Method("rounded_count", Term(answer), message, instead=wholes)
        for answer, wholes in answers.items()
        if answer is not None
        and term.value is not None
        and min(abs(answer - term.value), abs(round_half_up(answer, places) - term.value)) > tolerance
    ]


def calculation(
    id: str,
    term: Quantity,
    methods: Iterable[Method],
    advice: str,
    *,
    label: str = "",
    table: Table | None = None,
    routes: Iterable[Term] = (),
    peers: Iterable[Quantity] = (),
    rarer: Iterable[Method] = (),
    is_signed: bool = False,
    is_a_loss: bool = False,
) -> Calculation:
    """A numeric part. If an answer matches two wrong methods, the earlier one is reported.

    `advice` is for an answer that nothing explains. `routes` are other right ways to the key, and `peers` are
    quantities that are easily confused. A method in `rarer` is diagnosed, but never causes a redraw.
    """
    places = places_asked(term.unit)
    first = _rounded_counts(term, table, places)
    if term.value is None:
        zero = figure(Fraction(0), term.unit)
        message = (
            f"This matches treating 0 out of 0 as {zero}. A share of {zero} says that there were some cases"
            " to count and none of them was the kind that we want. Here there are no cases to count. What"
            " is 0 divided by 0?"
        )
        first.append(Method("undefined_as_zero", Term(Fraction(0)), message))
    return Calculation(
        id=id,
        label=label or capital(term.label) + (" ($)" if term.unit == "money" else ""),
        form=form_of(term.unit),
        key=printed(term.value, term.unit),
        options=(),
        table=table,
        term=term,
        methods=distinct(term, [*first, *methods]),
        routes=tuple(routes),
        peers=tuple(peers),
        rarer=tuple(rarer),
        misreadings=(),
        advice=advice,
        places=places,
        is_signed=is_signed,
        is_a_loss=is_a_loss,
    )


def also(part: Calculation, *mistakes: Method | Misreading) -> Calculation:
    """The part with more mistakes to diagnose. They do not affect which numbers are drawn."""
    return replace(
        part,
        rarer=(*part.rarer, *(each for each in mistakes if isinstance(each, Method))),
        misreadings=(*part.misreadings, *(each for each in mistakes if isinstance(each, Misreading))),
    )
