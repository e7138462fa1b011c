"""Our model against a vendor's, whose brochure quotes a precision from a balanced sample."""

from prevlib.exercises.authoring.businesses import BUSINESSES
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.judgements import either, plain_for, point, written
from prevlib.exercises.authoring.numbers import about
from prevlib.exercises.authoring.patterns import TABLE_METHOD, class_sizes
from prevlib.exercises.authoring.usual_mistakes import measure
from prevlib.exercises.bank.registry import writing
from prevlib.exercises.bank.writing_tasks.remarks import TABLE_FIRST
from prevlib.exercises.model.parts import Prose
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.tables import Table, expected, from_rates
from prevlib.exercises.model.terms import rate


def _advice(ours: Table, theirs: Table, brochure: Table) -> Prose:
    scenario, claimed = ours.scenario, about(brochure.precision)
    our_share, their_share = about(ours.precision), about(theirs.precision)
    better, winner, loser = (
        ("the vendor's", theirs, ours)
        if theirs.precision.exact > ours.precision.exact
        else ("ours", ours, theirs)
    )
    return written(
        "In four to six sentences, advise the head of purchasing.",
        point(
            "Explains that the brochure's figure comes from a sample with far more positives.",
            earns=f"The brochure's {claimed} comes from a sample in which half of the {scenario.cases}"
            f" {scenario.are_positive}, against {ours.prevalence} here, and any model's flags are right more"
            " often when such cases are common.",
            near_miss=f"The brochure's {claimed} comes from the vendor's own test, so it may be exaggerated.",
            why="The figure may be correct. It is the mix of cases that makes it high.",
        ),
        point(
            f"Compares the two on our cases: {their_share} against {our_share}.",
            both=(theirs.precision, ours.precision),
            earns=f"On our {scenario.cases}, {their_share} of the vendor's flags would be real, against"
            f" {our_share} of ours.",
            near_miss=f"{claimed} of the vendor's flags are real, against {our_share} of ours.",
            why="Those two figures come from different mixes of cases.",
        ),
        point(
            f"Concludes that {better} is the better model.",
            earns=f"So {better} is the better model, and it also finds more of the {scenario.positives}:"
            f" {winner.sensitivity} against {loser.sensitivity}.",
            near_miss="So the vendor's model is not as good as its brochure suggests.",
            why="It does not say which of the two is better.",
        ),
        point(
            "Says that the vendor's results may not hold here, or proposes a trial.",
            earns="That assumes that their model behaves here as it did in their sample, which a trial on"
            f" our {scenario.cases} would show.",
            near_miss="To be sure, we should ask the vendor to repeat its test on a larger sample.",
            why=f"More of the vendor's data cannot show how the model does on our {scenario.cases}.",
        ),
        plain_for(
            "a buyer",
            earns=f"Here, {their_share} of their flags would be real.",
            near_miss=f"At our prevalence, their precision would be {their_share}.",
        ),
    )


@writing("compare-vendors-2", "shift", "Advise on a vendor's model")
def _compare_vendors(draw: Draw) -> Problem:
    business = draw.pick(BUSINESSES)
    scenario, prevalence = business.scenario, rate("prevalence", business.prevalence(draw))
    caught, cleared = draw.percent(62, 76), draw.percent(88, 93)
    rates = draw.shuffled([(caught, cleared), (caught + draw.percent(3, 8), cleared + draw.percent(2, 4))])
    ours, theirs = (
        expected(
            scenario,
            rate(f"sensitivity of {whose} model", se),
            rate(f"specificity of {whose} model", sp),
            prevalence,
            where=f" of {whose} model here",
        )
        for whose, (se, sp) in zip(("our", "the vendor's"), rates, strict=True)
    )
    brochure = from_rates(scenario, *rates[1], "50%")
    first, second = (
        measure(ours, "precision", "ours", beside=theirs),
        measure(theirs, "precision", "theirs", beside=ours),
    )
    rule = "Compare the two at one prevalence: ours."
    sides = {"Keep our model": first.term, "Buy the vendor's model": second.term}
    story = (
        f"Our model has sensitivity {ours.sensitivity} and specificity {ours.specificity}, and our"
        f" prevalence is {prevalence}. A vendor's brochure claims a precision of {about(brochure.precision)},"
        f" from sensitivity {theirs.sensitivity} and specificity {theirs.specificity} on a sample with equal"
        " numbers of each class."
    )
    parts = [
        first,
        second,
        either(
            draw,
            "decision",
            "Which model is better for us, if we ignore price?",
            sides,
            "compared_across_prevalences",
            rule,
            rule,
        ),
        _advice(ours, theirs, brochure),
    ]
    return Problem(scenario, story, parts, (class_sizes(ours), TABLE_METHOD), TABLE_FIRST)
