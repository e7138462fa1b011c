"""What must be true of a tutor's own question before any student is given it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from math import hypot

from prevlib.classroom.assignment.own.asks import NumberAsk
from prevlib.classroom.assignment.own.recipe import Recipe, Variant
from prevlib.classroom.assignment.own.units import unit_of
from prevlib.classroom.assignment.toml_values import Fault, in_ask
from prevlib.core.errors import quoted
from prevlib.exercises import Part, Question
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.model.parts import Calculation, Choice
from prevlib.exercises.model.terms import Given, Operation, Term, evaluate, walk

# Excel keeps 15 digits, and two of them are decimal places.
LARGEST_KEY = 10**13
# To two places, a smaller number has one digit, which too many wrong methods share.
SMALLEST_PLAIN_KEY = Fraction(1, 10)
_VARIANTS_FOR_THE_WORDING = 3
_NUDGE = Fraction(1, 10**12)

_Direction = list[float]


def _direction(term: Term, givens: Sequence[Given]) -> _Direction:
    """How much the term moves when each given is nudged in turn, scaled to a length of 1 or 0."""
    used, moves = set(walk(term)), []
    for given in givens:
        moved = evaluate(term, {given: given.exact + (given.exact or 1) * _NUDGE}) if given in used else None
        moves.append(0 if moved is None or term.value is None else float(moved - term.value))
    length = hypot(*moves)
    return [move / length if length else 0 for move in moves]


def _beyond(direction: _Direction, basis: Iterable[_Direction]) -> _Direction:
    """The component of the direction that is orthogonal to the basis."""
    for axis in basis:
        along = sum(a * b for a, b in zip(direction, axis, strict=True))
        direction = [a - along * b for a, b in zip(direction, axis, strict=True)]
    return direction


def _keys(part: Part) -> Sequence[Term]:
    return [part.term] if isinstance(part, Calculation) else part.worths if isinstance(part, Choice) else ()


def _spelled_out(recipe: Recipe, variant: Variant) -> Iterator[Given]:
    """The fixed givens whose figure the tutor typed into the wording."""
    figures = set(re.findall(r"\d+(?:\.\d+)?", " ".join(recipe.wording).replace(",", "")))
    values = set(map(Fraction, figures))
    for name, given in variant.givens.items():
        if recipe.variables[name].is_fixed and {abs(given.exact), abs(given.exact) * 100} & values:
            yield given


def _check_all_is_shown(recipe: Recipe, variant: Variant) -> None:
    """Refuse an answer that depends on a given which the student cannot work out from the text.

    The answer's gradient must be a combination of the gradients of the numbers that are shown. So precision
    needs no n, and a sensitivity follows from TP and FN.
    """
    givens, basis = list(variant.givens.values()), list[_Direction]()
    for number in dict.fromkeys([*recipe.shown(variant), *_spelled_out(recipe, variant)]):
        new = _beyond(_direction(number, givens), basis)
        if (length := hypot(*new)) > 1e-7:
            basis.append([each / length for each in new])
    for place, part in enumerate(variant.problem.parts, 1):
        for key in _keys(part):
            unknown = [*map(abs, _beyond(_direction(key, givens), basis))]
            if hypot(*unknown) > 1e-7:
                name = list(variant.givens)[unknown.index(max(unknown))]
                with in_ask(place):
                    raise Fault(f"its answer needs {name}, which the text never shows. Add {{{name}}} to it.")


def _size(term: Term) -> Fraction:
    return abs(term.value or Fraction(0))


def _is_out_of_range(term: Term) -> bool:
    """Whether some step has no value, for any cause but a division by zero."""
    return any(
        isinstance(node, Operation)
        and node.value is None
        and node.left.value is not None
        and node.right.value is not None
        and (node.sign != "/" or node.right.value != 0)
        for node in walk(term)
    )


def fault_in(part: Part) -> str:
    """Why nobody could answer this variant of the part, or nothing."""
    if any(map(_is_out_of_range, _keys(part))):
        return "its answer is too large to type, or has no value. Narrow the givens"
    if isinstance(part, Calculation) and _size(part.term) >= LARGEST_KEY:
        return "its answer is too large to type: the most is 13 digits. Narrow the givens"
    if isinstance(part, Choice) and not part.is_fair():
        return "two options tie for the best. Change the givens, or rule the tie out with require"
    return ""


def _check_unit(ask: NumberAsk, parts: Sequence[Part]) -> None:
    keys = [part.term for part in parts if isinstance(part, Calculation)]
    if ask.stated_unit or not ask.unit:
        return
    by_arithmetic = unit_of(getattr(keys[0], "term", keys[0]))
    is_by_luck = (ask.unit == "rate") != (by_arithmetic == "rate")
    sizes = [size for size in map(_size, keys) if size] or [Fraction(1)]
    is_tiny = ask.unit == "number" and min(sizes) < SMALLEST_PLAIN_KEY and max(sizes) < 1
    if is_by_luck or is_tiny:
        raise Fault(
            f"{quoted(ask.answer.text)} could be asked for as a percentage or as a plain number. "
            'Say which, with unit = "percent" or unit = "number".',
            ask.answer.text,
        )


def check(recipe: Recipe, dealt: Sequence[Question]) -> None:
    """Refuse the question unless each of these variants can be answered."""
    for place, ask in enumerate(recipe.asks):
        with in_ask(place + 1):
            for question in dealt:
                if fault := fault_in(question.parts[place]):
                    numbers = ", ".join(f"{name} {text}" for name, text in question.givens.items())
                    raise Fault(f"{fault}{f' (seen with {numbers})' if numbers else ''}.")
            if isinstance(ask, NumberAsk):
                _check_unit(ask, [question.parts[place] for question in dealt])
    draw = Draw("wording")
    for _ in range(_VARIANTS_FOR_THE_WORDING):
        _check_all_is_shown(recipe, recipe.variant(draw))
