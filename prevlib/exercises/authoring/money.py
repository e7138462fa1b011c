"""Parts about what flags cost and save, each with its usual mistakes."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from prevlib.core import formulas
from prevlib.core.formulas import Numeric
from prevlib.core.glossary import CELL_NAMES, capital
from prevlib.core.matrix import CELLS
from prevlib.core.values import count, round_half_up
from prevlib.exercises.authoring.businesses import Business
from prevlib.exercises.authoring.calculations import calculation, total, wrong
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.model.exhibits import Grid
from prevlib.exercises.model.parts import Calculation, Method
from prevlib.exercises.model.phrases import draw_the_table
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.tables import Table
from prevlib.exercises.model.terms import Given, Named, Quantity, Term, amount, step

NET_SAVING_METHOD = "Net saving = (true positives × the saving on each) − (all flags × the cost of each)."
ERROR_COST_METHOD = "Multiply each kind of error by its own cost, and add."
TIE = (
    "At the cheapest threshold p the two decisions cost the same: p × cost per FN = (1 − p) × cost per"
    " FP. Solve for p."
)


def gain_from_flags(tp: Numeric, fp: Numeric, gain_per_tp: Numeric, loss_per_fp: Numeric) -> Numeric:
    """What some flags are worth, compared with flagging nothing."""
    return tp * gain_per_tp - fp * loss_per_fp


def dollars(term: Term) -> str:
    """An amount to the nearest dollar, as −$1,200."""
    return f"{'−' if term.exact < 0 else ''}${count(round_half_up(abs(term.exact)))}"


@dataclass(frozen=True)
class Action:
    """What is done about a flag. Every flag costs the `fee`, and every true positive saves the `stake`."""

    name: str
    fee: Given
    stake: Given

    @classmethod
    def of(cls, draw: Draw, business: Business) -> "Action":
        cost, saving = business.prices(draw)
        fee = amount("cost of each flag", cost, "cost per flag", "money")
        stake = amount("saving on each true positive", saving, "saving per TP", "money")
        return cls(business.action, fee, stake)

    def __str__(self) -> str:
        return (
            f"Every flag leads to {self.name} at a cost of {dollars(self.fee)}, even if it is a false alarm."
            f" Each true positive is worth {dollars(self.stake)} to the insurer on average, before that"
            " cost."
        )

    @property
    def break_even(self) -> Fraction:
        """The share of real flags at which acting on them neither gains nor loses."""
        return self.fee.exact / self.stake.exact

    def saving(self, tp: Term, flags: Term, where: str = "") -> Named:
        return step(f"net saving{where}", "money", tp * self.stake - flags * self.fee, "net saving")

    def net_saving(
        self, id: str, tp: Term, flags: Term, where: str = "", table: Table | None = None
    ) -> Calculation:
        """A part that asks what acting on these flags gains, against flagging nothing."""
        gross = tp * self.stake
        methods = [
            wrong(
                "charged_false_alarms_only",
                gross - (flags - tp) * self.fee,
                "paying only for the false alarms. Here the true positives have the same cost.",
                throughout=True,
            ),
            wrong(
                "gave_gross_saving",
                gross,
                "the saving alone. Subtract the cost of all the flags.",
                throughout=True,
            ),
            wrong(
                "saved_on_every_flag",
                flags * (self.stake - self.fee),
                "counting a saving for every flag. Only a true positive saves money.",
                throughout=True,
            ),
        ]
        term, peers = self.saving(tp, flags, where), (self.fee, self.stake)
        twice = wrong(
            "charged_twice",
            tp * (self.stake - self.fee) - flags * self.fee,
            "paying twice for each real flag: once out of its saving, and again among all the flags.",
            throughout=True,
        )
        rarer = [twice, *([self.charging_for_misses(tp, flags, table.positives)] if table else [])]
        return calculation(
            id, term, methods, NET_SAVING_METHOD, table=table, peers=peers, rarer=rarer, is_signed=True
        )

    def charging_for_misses(self, tp: Term, flags: Term, positives: Term) -> Method:
        """A net saving from which the positives that are missed have been taken too."""
        return wrong(
            "charged_for_misses",
            self.saving(tp, flags) - (positives - tp) * self.stake,
            "also charging for each positive that is missed. Flagging none would miss those too, so they "
            "do not change the saving.",
            throughout=True,
        )


@dataclass(frozen=True)
class ErrorCosts:
    """What each error costs, where a right decision costs nothing."""

    alarm: Given
    miss: Given

    @classmethod
    def of(cls, alarm: int, miss: int) -> "ErrorCosts":
        return cls(
            amount("cost of a false positive", alarm, "cost per FP", "money"),
            amount("cost of a false negative", miss, "cost per FN", "money"),
        )

    @classmethod
    def drawn(cls, draw: Draw, business: Business) -> "ErrorCosts":
        return cls.of(*business.prices(draw))

    def __str__(self) -> str:
        return (
            f"A false positive costs ${self.alarm}, a false negative costs ${self.miss}, and a right "
            "decision costs nothing."
        )

    @property
    def both(self) -> tuple[Given, Given]:
        return self.alarm, self.miss

    def cutoff(self) -> Calculation:
        """A part that asks for the cheapest cutoff."""
        alarm, miss = self.both
        methods = [
            swapped_costs(miss / (alarm + miss)),
            wrong(
                "gave_odds",
                alarm / miss,
                "the ratio of the two costs, which is the threshold as odds. Turn the odds into a"
                " probability.",
            ),
            wrong(
                "kept_default_cutoff",
                Term(Fraction(1, 2)),
                "the usual default, which is cheapest only when the two errors cost the same.",
            ),
        ]
        term = step("cheapest threshold", "rate", formulas.cheapest_cutoff(alarm, miss))
        return calculation("cutoff", term, methods, TIE, peers=self.both)

    def of_table(self, table: Table) -> Term:
        """What the table's errors cost."""
        return table.fp * self.alarm + table.fn * self.miss

    def total(self, id: str, table: Table, label: str) -> Calculation:
        """A part that asks what a table's errors cost."""
        alarm, miss = self.both
        term = step(label, "money", self.of_table(table))
        methods = [
            swapped_costs(table.fp * miss + table.fn * alarm),
            wrong(
                "charged_right_decisions",
                table.flagged * alarm + table.fn * miss,
                "charging for every flag. Here a true positive is a right decision, and costs nothing.",
            ),
            per_case(table, term),
        ]
        advice = f"{draw_the_table(table)} {ERROR_COST_METHOD}"
        return calculation(id, term, methods, advice, table=table, peers=self.both, is_a_loss=True)


def swapped_costs(term: Term) -> Method:
    account = (
        "the two costs exchanged. A false positive is a false alarm, and a false negative is a missed"
        " positive."
    )
    return wrong("swapped_costs", term, account, throughout=True)


def per_case(table: Table, term: Term) -> Method:
    account = f"the average for one case. The question wants the total over all {count(table.n)}."
    return wrong("gave_cost_per_case", table.out_of_all(term), account)


@dataclass(frozen=True)
class Payoffs:
    """What one case in each of the four cells is worth."""

    tp: Given
    fn: Given
    fp: Given
    tn: Given

    @classmethod
    def of(cls, draw: Draw, business: Business) -> "Payoffs":
        """Every case earns a margin, and a positive brings a loss. A flag costs a fee and cuts that loss."""
        fee, stake = business.prices(draw)
        margin, loss = fee + stake * draw.whole(1, 4) // 10, stake * draw.whole(14, 20, 2) // 10
        values = margin - fee - loss + stake, margin - loss, margin - fee, margin
        tp, fn, fp, tn = (
            amount(f"payoff of a {CELL_NAMES[cell][:-1]}", value, f"payoff per {cell.upper()}", "money")
            for cell, value in zip(CELLS, values, strict=True)
        )
        return cls(tp, fn, fp, tn)

    @property
    def all(self) -> tuple[Given, ...]:
        return self.tp, self.fn, self.fp, self.tn

    @cached_property
    def catch(self) -> Named:
        return step("gain from flagging one positive", "money", self.tp - self.fn, "gain per TP")

    @cached_property
    def alarm(self) -> Named:
        return step("loss from flagging one negative", "money", self.tn - self.fp, "loss per FP")

    def grid(self, scenario: Scenario, caption: str) -> Grid:
        rows = [
            ("", "Predicted positive", "Predicted negative"),
            (capital(scenario.positives), str(self.tp), str(self.fn)),
            (capital(scenario.negatives), str(self.fp), str(self.tn)),
        ]
        return Grid(rows, caption)

    def gain(self, tp: Term, fp: Term) -> Term:
        """What these flags add, compared with flagging nothing."""
        worth: Term = gain_from_flags(tp, fp, self.catch, self.alarm)
        return worth

    def value(self, *cells: Term) -> Term:
        """The payoff of so many TP, FN, FP and TN."""
        return total(cell * payoff for cell, payoff in zip(cells, self.all, strict=True))

    def part(self, id: str, term: Quantity, methods: list[Method], *routes: Term) -> Calculation:
        advice = "Multiply the count in each cell by that cell's payoff, keep every sign, and add."
        return calculation(id, term, methods, advice, routes=routes, peers=self.all, is_signed=True)

    def of_one_answer(self, positives: Term, negatives: Term, *, flags: bool) -> Calculation:
        """A part that asks what flagging every case is worth, or flagging none."""
        nobody = positives * self.fn + negatives * self.tn
        everybody = positives * self.tp + negatives * self.fp
        own, other = (everybody, nobody) if flags else (nobody, everybody)
        cells = "true or a false positive" if flags else "false or a true negative"
        methods = [
            wrong("gave_other_table", other, f"the opposite rule. Here every case is a {cells}."),
            wrong("left_out_a_cell", own.left, f"the positives alone. Every case is a {cells}, and counts."),
            wrong("left_out_a_cell", own.right, f"the negatives alone. Every case is a {cells}, and counts."),
        ]
        name = "all" if flags else "none"
        return self.part(f"flag_{name}", step(f"total payoff of flagging {name}", "money", own), methods)

    def cutoff(self) -> Calculation:
        """A part that asks for the probability above which a flag is worth its cost."""
        both = self.alarm + self.catch
        methods = [
            wrong(
                "swapped_costs",
                self.catch / both,
                "the gain and the loss exchanged. The more a true positive is worth, the lower the"
                " threshold.",
            ),
            wrong(
                "gave_odds",
                self.alarm / self.catch,
                "the threshold as odds. Turn the odds into a probability.",
            ),
            wrong(
                "kept_default_cutoff",
                Term(Fraction(1, 2)),
                "the usual default, which is best only when the gain and the loss are equal.",
            ),
        ]
        advice = (
            "The gain from flagging a positive is the difference between its two payoffs. So is the"
            " loss from flagging a negative. At the best threshold p, p × gain = (1 − p) × loss."
        )
        term = step(
            "probability above which a flag is worth its cost",
            "rate",
            formulas.cheapest_cutoff(self.alarm, self.catch),
        )
        account = (
            "the two payoffs of the errors taken as their costs. The cost of an error is the"
            " difference between the two payoffs in its row."
        )
        fp, fn = (each if each.exact > 0 else 0 - each for each in (self.fp, self.fn))
        rarer = [
            wrong("ignored_the_alternative", raw, account)
            for raw in (fp / (fp + fn), self.fp / (self.fp + self.fn))
        ]
        return calculation("cutoff", term, methods, advice, peers=self.all, rarer=rarer)
