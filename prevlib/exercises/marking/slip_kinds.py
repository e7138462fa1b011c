"""The kinds of slip, and the message that the learner reads for each."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from prevlib.exercises.model.terms import Named, Quantity, Term, estimate, in_words


class SlipKind(Enum):
    """Each slip's mistake name and message, the likeliest first. `Slip.about` fills the blanks."""

    KNOWN = "", "{0}"
    OTHER_MEASURE = "gave_other_measure", "{0}, which is another measure of the same table."
    OTHER_ANSWER = "gave_other_quantity", "{0}. This part asks for {1}."
    SHARE = "gave_share", "{0} as a share of all the cases. This part asks for a count: multiply by {1}."
    OLD_PREVALENCE = "kept_old_prevalence", "using {0} in place of {1}. Each population has its own."
    UNDIVIDED = "left_out", "not dividing by {0}. Write every part of that step."
    COMPLEMENT = "used_complement", "using {0} in place of {1}. Check which group that step is about."
    EXCHANGE = "used_other_quantity", "exchanging {0} and {1}. Check what each of them describes."
    OTHER_QUANTITY = "used_other_quantity", "using {0} in place of {1}. Check which group that step is about."
    POSITIVE_SWAPPED = (
        "swapped_positive_class",
        "taking the other class as positive. Check which one the question names.",
    )
    FLAGS_SWAPPED = (
        "swapped_predictions",
        "exchanging the cases that are flagged with those that are not. Check the table's headings.",
    )
    CLASSES_SWAPPED = (
        "swapped_actual_classes",
        "exchanging the actual positives with the actual negatives. Check the table's headings.",
    )
    LEFT_OUT = "left_out", "leaving out {0}. Write every part of that step."
    SCALED = (
        "scaled_by_prevalence",
        "{0} scaled by the ratio of the prevalences. It does not change in that simple way.",
    )
    ERROR_RATE = "gave_other_measure", "{0}: another figure from the same table."
    OPPOSITE = "gave_complement", "100% minus {0}."
    SCALES = (
        "mixed_scales",
        "mixing up a proportion and a percentage. A proportion of 0.1234 is 12.34%.",
    )
    DECIMAL = "moved_decimal", "entering {0} as {1}. Check its decimal point."
    ROUNDED = "rounded_midway", "rounding {0} too early. Keep every digit until the last line."
    UNFINISHED = "stopped_early", "{0}, which is one step of the calculation. Continue from there."
    UPSIDE_DOWN = "upside_down", "dividing {1} by {0}, which is the wrong way round. Ask “out of what?”."
    BRACKETS = "missing_brackets", "leaving out the brackets around {0}. Work that out first."
    NO_MINUS = "wrong_sign", "leaving out the minus sign of {0}. Keep every sign."
    SIGN = "wrong_sign", "{0} where it should be {1}. Check the sign."
    DIGITS = "transposed_digits", "exchanging two neighbouring digits in {0}. Copy it again with care."
    REVERSED = "wrong_sign", "subtracting {0} from {1}. Check that step."
    RELATIVE = "gave_relative_change", "the change as a share of {0}. Only subtract: do not divide."
    ODDS = "gave_odds", "the odds, p / (1 − p). This part asks for the share p itself."
    HELD_FIXED = "held_fixed", "keeping {0} where {1} belongs. Work it out again for this table."
    OPERATION = "wrong_operation", "{0} where it should be {1}. Check that step."
    SHORT_CUT = "combined_givens", "{0}. That product answers another question: start from the definition."
    FAR_QUANTITY = "used_other_quantity", "using {0} in place of {1}. Check what that step should start from."
    STATED = "gave_other_quantity", "{0}, which is not {1}."
    MISCOPIED = "miscopied", "copying {0} as {2}. The question gives {1}."
    MISADDED = "miscalculated", "one digit wrong in working out {0}. Do that calculation again."

    __hash__ = object.__hash__  # Enum's own is slow, and every slip is ranked.


_RANK = {kind: rank for rank, kind in enumerate(SlipKind)}
_WHOLE_ANSWERS = {
    SlipKind.OTHER_MEASURE,
    SlipKind.OTHER_ANSWER,
    SlipKind.SHARE,
    SlipKind.SCALED,
    SlipKind.ERROR_RATE,
    SlipKind.UNFINISHED,
    SlipKind.SHORT_CUT,
    SlipKind.RELATIVE,
    SlipKind.OPPOSITE,
    SlipKind.ODDS,
    SlipKind.STATED,
}


class Slip(NamedTuple):
    """Some nodes replaced by others: everywhere, or only at the end of `path`, which starts from the root."""

    kind: SlipKind
    swaps: Mapping[Term, Term]
    about: tuple[Term | str, ...] = ()
    path: tuple[Term, ...] = ()
    own_name: str = ""

    @property
    def name(self) -> str:
        return self.own_name or self.kind.value[0]

    @property
    def is_misreading(self) -> bool:
        """Whether the learner would have had the same wrong figures in every box."""
        return self.kind in (SlipKind.KNOWN, SlipKind.DECIMAL, SlipKind.DIGITS, SlipKind.MISCOPIED)

    @property
    def unlikeliness(self) -> tuple[int, float]:
        """A sort key that puts common slips first. A decimal point is most often moved in a small number."""
        return _RANK[self.kind], estimate(next(iter(self.swaps))) if self.kind is SlipKind.DECIMAL else 0

    @property
    def message(self) -> str:
        """The diagnosis. It names steps, and never shows the value of one."""
        account: str = self.kind.value[1].format(*map(_name, self.about))
        if self.kind is SlipKind.KNOWN:
            return account
        if self.kind in _WHOLE_ANSWERS:
            return f"This matches {account}"
        steps = [node for node in self.path[1:] if isinstance(node, Named)]
        where = f", in the step for the {steps[-1].label}" if steps else ""
        return f"This matches the right method with one mistake{where}: {account}"


def _name(term: Term | str) -> str:
    if isinstance(term, str):
        return term
    return f"the {term.label}" if isinstance(term, Quantity) else f"“{in_words(term)}”"
