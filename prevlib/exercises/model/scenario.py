"""The words that a question needs for its situation."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, kw_only=True)
class Scenario:
    """Who is classified, and what each class is called as a label, as a plural noun and as a verb."""

    id: str  # Stays the same when the words change.
    story: str
    cases: str
    positive: str
    positives: str
    are_positive: str
    negative: str
    negatives: str
    are_negative: str
    tool: str = "model"
    flagged: str = "flagged"
    cleared: str = "cleared"

    @property
    def opening(self) -> str:
        """How a question begins."""
        return f"{self.story} The positive class is “{self.positive}”." if self.positive else self.story

    def swapped(self) -> "Scenario":
        """The same situation, with the other class called positive."""
        return replace(
            self,
            id=f"{self.id}, swapped",
            positive=self.negative,
            positives=self.negatives,
            are_positive=self.are_negative,
            negative=self.positive,
            negatives=self.positives,
            are_negative=self.are_positive,
            flagged=self.cleared,
            cleared=self.flagged,
        )
