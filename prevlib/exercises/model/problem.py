"""What the author of a question writes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from prevlib.exercises.model.exhibits import Exhibit
from prevlib.exercises.model.parts import Part
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.solutions import working
from prevlib.exercises.model.terms import Given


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
        forms = {part.form for part in self.parts}
        if all(part.table and part.table.is_observed for part in self.parts):
            forms.discard("count")  # Observed counts are whole.
        nouns = {"rate": "percentages", "count": "expected counts", "number": "amounts"}
        wanted = " and ".join(noun for form, noun in nouns.items() if form in forms)
        closing = f" Give {wanted} to two decimal places." if wanted else ""
        return f"{self.scenario.opening} {self.story}{closing}"

    @property
    def givens(self) -> list[Given]:
        """The numbers that the working starts from, in the order that it meets them."""
        return [*{node: None for part in self.parts for node in working(part) if isinstance(node, Given)}]
