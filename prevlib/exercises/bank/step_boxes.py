"""A calculation as a box for each step, so that a learner can find where their working went wrong."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from prevlib.core.glossary import capital
from prevlib.exercises.authoring.calculations import calculation
from prevlib.exercises.marking.marker import mark
from prevlib.exercises.model.parts import Calculation, Part
from prevlib.exercises.model.solutions import as_taught
from prevlib.exercises.model.terms import (
    Given,
    Named,
    Operation,
    Quantity,
    Term,
    combine,
    places_for,
    unit_of,
    walk,
    written,
)
from prevlib.exercises.model.verdicts import Explanation, Verdict

# A tutor's formula can be any length. Past this many steps, only the last ones get a box.
_MOST_STEPS = 12


class _Piece(Named):
    """A step that the calculation does not name, such as "TP + TN"."""


def _in_words(term: Term) -> str:
    return written(term, lambda quantity: quantity.term if isinstance(quantity, _Piece) else quantity.symbol)


class _Splitter:
    """Rebuilds a calculation so that no step does more than one thing. It leaves the `known` terms whole."""

    def __init__(self, known: Collection[Term]) -> None:
        self._made: dict[Term, Term] = {term: term for term in known}
        self.steps: list[Quantity] = []

    def split(self, node: Term) -> Term:
        if node not in self._made:
            self._made[node] = self._step(node) if isinstance(node, Named) else self._operation(node)
        return self._made[node]

    def _step(self, node: Named) -> Named:
        made = replace(node, term=self.split(node.term))
        self.steps.append(made)
        return made

    def _operation(self, node: Term) -> Term:
        if not isinstance(node, Operation):
            return node
        return combine(self._operand(node.left, node), node.sign, self._operand(node.right, node))

    def _operand(self, node: Term, parent: Operation) -> Term:
        """A long sum or product is one step, and so is a product with 1 − p in it."""
        made = self.split(node)
        if not isinstance(made, Operation) or made.sign == parent.sign or type(made.left) is Term:
            return made
        words = _in_words(made)
        self._made[node] = own = _Piece(made.value, words, f"({words})", unit_of(made), made)
        self.steps.append(own)
        return own


def _label(term: Quantity) -> str:
    """A step's name, and how it is worked out."""
    if isinstance(term, _Piece):
        return term.label
    if isinstance(term, Named) and type(term.term) is not Term:
        return f"{capital(term.label)} = {_in_words(term.term)}"
    return capital(term.label)


def _boxes(part: Calculation, terms: Sequence[Quantity]) -> Iterator[Calculation]:
    for number, term in enumerate(terms, 1):
        advice = (
            "Check each figure that goes into it." if isinstance(term, Named) else "Find it in the question."
        )
        box = calculation(f"{part.id}/{number}", term, [], advice, label=_label(term), is_signed=True)
        # Two decimal places would say little of odds like 0.047.
        is_small = term.value and term.unit in ("share", "number") and term is not terms[-1]
        yield replace(box, places=places_for(term.exact, 3), key=term.figure) if is_small else box


def steps_to(part: Calculation, parts: Sequence[Part]) -> tuple[Calculation, ...]:
    """The steps of a part, ending in the part itself. Earlier parts have their own boxes, and get none here.

    A calculation of one step asks for the figures that go into it. A figure that is only read off has none.
    """
    root = as_taught(part)
    earlier = [each.term for each in parts[: parts.index(part)] if isinstance(each, Calculation)]
    splitter = _Splitter(earlier)
    last = splitter.split(root)
    if len(splitter.steps) == 1:
        inputs = (node for node in walk(last) if isinstance(node, Given))
        known = {node for term in earlier for node in walk(term)}
        splitter.steps[:0] = dict.fromkeys(node for node in inputs if node not in known)
    has_working = any(isinstance(node, Operation) for node in walk(root))
    return tuple(_boxes(part, splitter.steps[-_MOST_STEPS:])) if has_working else ()


def mark_steps(
    steps: Sequence[Calculation], before: Sequence[Part], answers: Mapping[str, object]
) -> dict[str, Verdict]:
    """The verdicts on some steps. They carry from each other, and from the parts before them."""
    boxes = [*(part for part in before if isinstance(part, Calculation)), *steps]
    verdicts = mark(boxes, {box.id: answers.get(box.id) for box in boxes})
    # The last step goes into the part's own box, where these steps will not be there to excuse a rounding.
    last = steps[-1].id
    alone = mark(boxes, {box.id: answers.get(box.id) for box in boxes if box not in steps[:-1]})[last]
    if verdicts[last].status == "correct" != alone.status:
        advice = "The method is right, but rounding too early has changed the result. Keep every digit."
        verdicts[last] = Verdict("imprecise", Explanation(advice, verdicts[last].read_as))
    return verdicts
