"""Cases sorted into bands by a model's score."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, pairwise

from prevlib.core import formulas
from prevlib.core.values import count
from prevlib.exercises.authoring.businesses import Business
from prevlib.exercises.authoring.calculations import calculation, wrong
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.money import gain_from_flags
from prevlib.exercises.model.exhibits import Grid
from prevlib.exercises.model.parts import Calculation, Method
from prevlib.exercises.model.terms import Given, Named, Quantity, Term, amount, step

# By the number of cutoffs: the sets to choose from, and the largest size of each band.
_CUTOFFS = {
    3: ((4, 8, 16), (5, 10, 20), (10, 20, 30), (15, 25, 40)),
    4: ((2, 4, 8, 16), (5, 10, 15, 25), (10, 15, 25, 40), (10, 20, 30, 40)),
}
_LARGEST = {3: (9000, 2400, 1200, 500), 4: (12_000, 2400, 1400, 800, 400)}


@dataclass(frozen=True)
class Bands:
    """Some cutoffs in per cent, and the bands that they make, from the lowest scores up."""

    cutoffs: Sequence[int]
    positives: Sequence[int]
    negatives: Sequence[int]

    @classmethod
    def of(cls, draw: Draw, business: Business, cutoffs: int = 3) -> "Bands":
        """Calibrated scores: each band's share of positives lies between its cutoffs."""

        def make() -> Bands:
            cuts = draw.pick(_CUTOFFS[cutoffs])
            sizes = [draw.whole(most // 2, most, 50) for most in _LARGEST[cutoffs]]
            between = ((11 * low, 9 * high) for low, high in pairwise(cuts))
            edges = [(cuts[0], 6 * cuts[0]), *between, (11 * cuts[-1], 16 * cuts[-1])]
            positives = [size * draw.whole(*edge) // 1000 for size, edge in zip(sizes, edges, strict=True)]
            return cls(cuts, positives, [size - own for size, own in zip(sizes, positives, strict=True)])

        rarest, commonest = business.percent_positive
        return draw.until(make, lambda bands: rarest <= 100 * sum(bands.positives) / bands.size <= commonest)

    @property
    def size(self) -> int:
        return sum(self.positives) + sum(self.negatives)

    @property
    def flagged(self) -> list[tuple[int, int]]:
        """TP and FP from flagging every case, then at each cutoff in turn, then from flagging none."""
        tp, fp = ([*accumulate(reversed(row), initial=0)][::-1] for row in (self.positives, self.negatives))
        return list(zip(tp, fp, strict=True))

    def best(self, gain: Fraction, loss: Fraction) -> int:
        """The index in `flagged` that earns most, if each TP earns `gain` and each FP costs `loss`."""
        worths = [gain_from_flags(tp, fp, gain, loss) for tp, fp in self.flagged]
        return worths.index(max(worths))

    def cuts(self) -> list["Cut"]:
        return [
            Cut.of(cutoff, tp, fp) for cutoff, (tp, fp) in zip(self.cutoffs, self.flagged[1:-1], strict=True)
        ]

    def grid(self, caption: str) -> Grid:
        cuts = self.cuts()
        rows = [
            ("Threshold", *(cut.name for cut in cuts)),
            ("True positives", *(str(cut.tp) for cut in cuts)),
            ("False positives", *(str(cut.fp) for cut in cuts)),
        ]
        return Grid(rows, caption)

    @property
    def facts(self) -> dict[str, str]:
        return {"bands": str([*self.cutoffs, *self.positives, *self.negatives]), "n": count(self.size)}


@dataclass(frozen=True)
class Cut:
    """The true positives, false positives and flags at one cutoff."""

    name: str
    tp: Given
    fp: Given
    flags: Named

    @classmethod
    def of(cls, cutoff: int, tp: int, fp: int) -> "Cut":
        real = amount(f"true positives at {cutoff}%", tp, "TP")
        false = amount(f"false positives at {cutoff}%", fp, "FP")
        return cls(f"{cutoff}%", real, false, step(f"flags at {cutoff}%", "count", real + false, "flags"))


def wrong_column(term: Term, read: Cut, wanted: Cut) -> Method:
    """An answer worked from another cutoff's counts."""
    return wrong(
        "used_another_cutoff", term, f"the column for {read.name}. This part is about {wanted.name}."
    )


def lift(
    precision: Quantity, prevalence: Quantity, gain: Quantity, *more: Method, where: str = ""
) -> Calculation:
    """A part that asks for the lift of some cases. `precision` is the share of positives among them."""
    methods = [
        *more,
        wrong(
            "upside_down",
            prevalence / precision,
            "the ratio with its top and bottom exchanged. A useful model has a lift above 1.",
        ),
        wrong(
            "gave_gain_for_lift",
            gain,
            "the gain, which is the share of all positives that are found. Lift compares two rates.",
        ),
    ]
    advice = "Lift is the share of positives among the cases chosen, divided by their share among all cases."
    return calculation(
        "lift", step(f"lift{where}", "number", formulas.lift(precision, prevalence), "lift"), methods, advice
    )
