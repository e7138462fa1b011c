"""The roles that a column can play. The command, the panel and the reader all work from this list."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal, NamedTuple

from prevlib.core.errors import InputError, quoted


class Role(NamedTuple):
    """What a column holds, and what a message, the panel and the command's help call it."""

    holds: Literal["classes", "scores", "counts", "weights", "segments"]
    noun: str
    label: str
    help: str


def _column(*role: Any) -> Any:
    return field(default=None, metadata={"role": Role(*role)})


@dataclass(frozen=True)
class ColumnRoles:
    """The name of the column in each role. A file needs `truth`, and either `predicted` or `score`."""

    truth: str | None = _column("classes", "the actual class", "Actual classes", "the actual classes")
    predicted: str | None = _column("classes", "the prediction", "Model's output", "the predicted classes")
    score: str | None = _column(
        "scores", "the prediction", "Model's output", "scores, where higher points to positive"
    )
    count: str | None = _column("counts", "the count", "Counts", "how many cases each row stands for")
    weight: str | None = _column(
        "weights", "the weight", "Weights", "how much each case matters; gives no intervals"
    )
    versus: str | None = _column(
        "scores", "the second model", "Second model", "a second model's scores, to compare"
    )
    by: str | None = _column("segments", "the segment", "Segments", "segments, each to be measured")

    def __post_init__(self) -> None:
        if self.versus is not None and self.score is None:
            raise InputError("Two models are compared by their scores, and the first has only classes.")

    @property
    def names(self) -> dict[str, str]:
        """Each column that is used, by its role. The actual classes come first, then the model's output."""
        return {role: name for role, name in vars(self).items() if name is not None}

    def described(self, flag: str | None = None) -> str:
        """For the report's source line. `flag` is the prediction that means positive."""
        output = f"scores {quoted(self.score)}" if self.score else f"predictions {quoted(self.predicted)}"
        if flag is not None:
            output += f", where {quoted(flag)} is a flag,"
        amounts = (("counted", self.count), ("weighted", self.weight))
        rest = "".join(f", {verb} by {quoted(name)}" for verb, name in amounts if name)
        return f"{output} against actual {quoted(self.truth)}{rest}"


ROLES: dict[str, Role] = {each.name: each.metadata["role"] for each in fields(ColumnRoles)}
OUTPUT_ROLES = ("predicted", "score")
OPTIONAL_ROLES = tuple(role for role in ROLES if role not in ("truth", *OUTPUT_ROLES))
