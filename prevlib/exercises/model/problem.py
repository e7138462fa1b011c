"""What the author of a question writes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from prevlib.exercises.model.exhibits import Exhibit
from prevlib.exercises.model.parts import Calculation, Choice, Formula, Part
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.terms import Given, Term, walk


def _results(part: Part) -> Iterator[Term]:
    if table := part.table:
        yield from (table.positives, table.negatives, *table.cells)
    if isinstance(part, Calculation | Formula):
        yield part.term
    if isinstance(part, Choice):
        yield from part.worths


@dataclass(frozen=True)
class Problem:
    """A story and its parts. The catalogue adds an id, a title and an objective.

    `facts` names whatever else was drawn for the story: a figure that no calculation uses, or a variant.
    """

    scenario: Scenario
    story: str
    parts: Sequence[Part]
    hints: tuple[str, str]
    remark: str
    exhibits: Sequence[Exhibit] = ()
    facts: Mapping[str, str] = field(default_factory=dict)

    @property
    def text(self) -> str:
        """The story, between the sentences that name the positive class and the precision wanted."""
        # Observed counts are whole.
        areas = [part for part in self.parts if isinstance(part, Calculation) and part.term.unit == "area"]
        forms = {
            part.form
            for part in self.parts
            if part not in areas
            if part.form != "count" or (part.table and not part.table.is_observed)
        }
        nouns = {"rate": "percentages", "count": "expected counts", "number": "amounts"}
        if forms & {"rate", "count"}:
            nouns["number"] = "other figures"
        wanted = ", ".join(noun for form, noun in nouns.items() if form in forms)
        closing = f"Give {' and '.join(wanted.rsplit(', ', 1))} to two decimal places." if wanted else ""
        as_decimal = "Give the area as a decimal, to three places." if areas else ""
        return " ".join(filter(None, [self.scenario.opening, self.story, closing, as_decimal]))

    @property
    def terms(self) -> list[Term]:
        """Every node of the working, each part's table first."""
        results = {term: None for part in self.parts for term in _results(part)}
        return [*{node: None for term in results for node in walk(term)}]

    @property
    def givens(self) -> list[Given]:
        """The numbers that the working starts from, in the order that it meets them."""
        return [node for node in self.terms if isinstance(node, Given)]
