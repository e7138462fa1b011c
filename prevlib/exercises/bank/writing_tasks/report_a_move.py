"""What to expect of a model in another region, and how far to trust that."""

from collections.abc import Sequence

from prevlib.exercises.authoring.businesses import BUSINESSES
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.judgements import direction, point, written
from prevlib.exercises.authoring.numbers import about, two_prevalences, two_rates
from prevlib.exercises.authoring.patterns import TABLE_METHOD, class_sizes, its_rates
from prevlib.exercises.authoring.usual_mistakes import measure
from prevlib.exercises.bank.registry import writing
from prevlib.exercises.bank.writing_tasks.remarks import TABLE_FIRST
from prevlib.exercises.model.parts import Choice, Part, Prose
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.tables import Table, populations
from prevlib.exercises.model.terms import Term


def the_move(before: Table, after: Table) -> str:
    return (
        f"Those rates come from validation data with prevalence {before.prevalence}, where its precision"
        f" was {about(before.precision)}. It will now be used in another region, where the prevalence is"
        f" {after.prevalence} and records are kept differently."
    )


def caveat(before: Table, after: Table) -> Prose:
    cases, old, new = before.scenario.cases, about(before.precision), about(after.precision)
    return written(
        "In four to six sentences, tell the chief actuary what to expect there, and how reliable that"
        " estimate is.",
        point(
            f"States both prevalences: {before.prevalence} and {after.prevalence}.",
            both=(before.prevalence, after.prevalence),
            earns=f"The prevalence was {before.prevalence} in the validation sample, and is"
            f" {after.prevalence} in the new region.",
            near_miss=f"The prevalence in the new region is {after.prevalence}.",
            why="Without the sample's prevalence, the reader cannot see how much has changed.",
        ),
        point(
            "Says that the sample's precision describes that sample's class mix alone.",
            earns=f"The precision of {old} depends on the sample's class mix, so it will be different there.",
            near_miss=f"The precision of {old} comes from a sample, so it has some sampling error.",
            why="The problem is the class mix. A larger sample would not fix it.",
        ),
        point(
            f"Recomputes at the target prevalence: precision about {new}.",
            after.precision,
            earns=f"At the new prevalence we expect a precision of {new}, and an accuracy of"
            f" {about(after.accuracy)}.",
            near_miss="Precision will be"
            f" {'higher' if after.precision.exact > before.precision.exact else 'lower'} than {old} there.",
            why="The direction is right, but the chief actuary needs the new figure.",
        ),
        point(
            "Names the assumption, that sensitivity and specificity carry over, and a reason why they may"
            " not.",
            earns=f"That assumes that sensitivity stays at {before.sensitivity} and specificity at"
            f" {before.specificity}, and either could change, because records are kept differently there.",
            near_miss="Sensitivity and specificity do not depend on the prevalence, so they will be the same"
            " there.",
            why="It states the assumption as a fact. Different records can change both rates.",
        ),
        point(
            "Presents the new figures as projections, and proposes a check on local data.",
            earns=f"These are projections, so we should measure both rates on {cases} from that region before"
            " we rely on the model.",
            near_miss="These are projections, so we should check them on the validation sample again.",
            why="Only data from the new region can test them.",
        ),
    )


def regions(draw: Draw) -> tuple[Table, Table]:
    """The validation sample and the new region."""
    business = draw.pick(BUSINESSES)
    rates, (old, new) = two_rates(draw), two_prevalences(draw, business)
    before, after = populations(business.scenario, *rates, the_sample=old, the_new_region=new)
    return before, after


def which_way(draw: Draw, new: Term, old: Term) -> Choice:
    rule = "With the same rates, precision moves the same way as the prevalence."
    return direction(
        draw, "If the two rates stay the same, will precision be higher or lower there?", new, old, rule, rule
    )


def report(before: Table, after: Table, parts: Sequence[Part]) -> Problem:
    """The problem that has these marked parts, and then the caveat."""
    story, hints = f"{its_rates(before)} {the_move(before, after)}", (class_sizes(after), TABLE_METHOD)
    return Problem(before.scenario, story, [*parts, caveat(before, after)], hints, TABLE_FIRST)


@writing("report-a-move-2", "transfer", "Report on a move to a new region")
def _report_a_move(draw: Draw) -> Problem:
    before, after = regions(draw)
    parts = [
        measure(after, "precision", beside=before),
        measure(after, "accuracy", beside=before),
        which_way(draw, after.precision, before.precision),
    ]
    return report(before, after, parts)
