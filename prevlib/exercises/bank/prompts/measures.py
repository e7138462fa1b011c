"""Writing tasks on the measures of one table, and on moving it."""

from fractions import Fraction

from prevlib.core.values import count, round_half_up, stated
from prevlib.exercises.authoring.businesses import BUSINESSES
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.judgements import NOTHING, direction, either, plain_for, point, prose
from prevlib.exercises.authoring.money import NET_SAVING_METHOD, Action, dollars
from prevlib.exercises.authoring.numbers import about, business_table, roughly, two_prevalences, two_rates
from prevlib.exercises.authoring.patterns import TABLE_METHOD, class_sizes, its_rates
from prevlib.exercises.authoring.usual_mistakes import cell, measure
from prevlib.exercises.bank.registry import writing
from prevlib.exercises.model.parts import Prose
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.tables import Table, expected, from_rates, never_flagging, populations
from prevlib.exercises.model.terms import rate

_TABLE_FIRST = (
    "Work out the figures first. An answer persuades with counts of cases, and not with adjectives."
)


def recommendation(table: Table, action: Action) -> Prose:
    scenario, baseline = table.scenario, 1 - table.prevalence
    cost, saved = table.flagged * action.fee, table.tp * action.stake
    advice = "keep" if saved.exact > cost.exact else "drop"
    return prose(
        "In four to six sentences, tell the manager what to do and why.",
        f"I recommend that we {advice} the model{'' if advice == 'keep' else ', though not for that reason'}."
        f" Flagging nothing is right {about(baseline)} of the time only because just {table.prevalence} of"
        f" the {scenario.cases} {scenario.are_positive}, and it finds none of them. The model should find"
        f" about {roughly(table.tp)} of the {roughly(table.positives)} each year. To do so it raises about"
        f" {roughly(table.flagged)} flags, of which {about(table.precision)} are real. Following them all up"
        f" costs {dollars(cost)} and saves {dollars(saved)}. We should look again if those amounts change.",
        [
            point(f"Makes one clear recommendation: {advice} the model."),
            point(
                f"Explains that the {about(baseline)} comes from the rarity of the outcome, and that flagging"
                " nothing finds none."
            ),
            point(
                f"Says how many are found: {roughly(table.tp)} of {roughly(table.positives)}, or"
                f" {table.sensitivity}.",
                table.tp,
                table.fn,
                table.sensitivity,
            ),
            point(
                f"Admits the false alarms: {about(table.precision)} of the flags are real.",
                table.precision,
                1 - table.precision,
                table.fp,
                table.flagged,
            ),
            point(
                f"Weighs the cost of the flags ({dollars(cost)}) against the saving ({dollars(saved)}).",
                cost,
                saved,
                saved - cost,
            ),
            plain_for("a manager"),
        ],
    )


@writing("keep-or-drop", "choosing", "Recommend a rule")
def _keep_or_drop(draw: Draw) -> Problem:
    def make() -> tuple[Table, Action]:
        business = draw.pick(BUSINESSES)
        return business_table(draw, business, 10_000), Action.of(draw, business)

    def suits(table: Table, action: Action) -> bool:
        precision = table.precision.exact
        return precision < Fraction(1, 2) and (precision > action.break_even) == pays

    pays = draw.pick((False, True))
    table, action = draw.until(make, lambda drawn: suits(*drawn))
    saving = action.net_saving("saving", table.tp, table.flagged, table=table)
    sides = {"Keep the model": saving.term, "Drop it": NOTHING}
    rule = "The model is worth keeping if its net saving is above zero, whatever its accuracy."
    decision = either(draw, "decision", "What do you recommend?", sides, "chose_a_worse_rule", rule, rule)
    story = (
        f"{its_rates(table)} The prevalence is {table.prevalence} among {table.size} {table.scenario.cases} a"
        f" year. {action} A manager wants to drop the model, because flagging nothing would be more accurate."
    )
    parts = [cell(table, "tp"), measure(table, "precision"), saving, decision, recommendation(table, action)]
    return Problem(table.scenario, story, parts, (class_sizes(table), NET_SAVING_METHOD), _TABLE_FIRST)


def hearsay(table: Table) -> str:
    return (
        f"A director hears that the model is {about(table.accuracy)} accurate, and concludes that it finds "
        f"nearly all the {table.scenario.positives}."
    )


def accuracy_explained(table: Table) -> Prose:
    scenario, baseline, tp = table.scenario, 1 - table.prevalence, roughly(table.tp)
    fn = count(table.positives.exact - round_half_up(table.tp.exact))
    return prose(
        "In three to five sentences, explain to the director why that does not follow.",
        f"Picture {table.size} {scenario.cases}: only {roughly(table.positives)} of them"
        f" {scenario.are_positive}. The model finds about {tp} of those and misses {fn}. It still scores"
        f" {about(table.accuracy)}, because accuracy counts every case alike and nearly all are"
        f" {scenario.negatives}, which it rarely flags. Flagging nothing at all would score"
        f" {about(baseline)}. A better guide is the share of the {scenario.positives} that it finds, which is"
        f" {table.sensitivity}, together with the share of its flags that are real,"
        f" {about(table.precision)}.",
        [
            point(
                f"Says that the outcome is rare: {table.prevalence} of the {scenario.cases}.",
                table.prevalence,
                table.positives,
            ),
            point(f"Explains that accuracy mostly reflects the {scenario.negatives}."),
            point(
                f"Says how many are found or missed: {tp} found and {fn} missed in {table.size}, or the"
                " like.",
                table.tp,
                table.fn,
                table.sensitivity,
                1 - table.sensitivity,
            ),
            point(f"Compares with flagging nothing, which scores {about(baseline)}.", baseline),
            plain_for("a director"),
        ],
    )


@writing("accuracy-in-words", "imbalance", "Explain a high accuracy")
def _accuracy_in_words(draw: Draw) -> Problem:
    def make() -> Table:
        business = draw.pick(BUSINESSES)
        return from_rates(
            business.scenario,
            draw.percent(10, 40),
            draw.percent(97, 99),
            business.prevalence(draw),
            10_000,
            " for the model",
        )

    beats = draw.pick((False, True))
    table = draw.until(
        make,
        lambda table: table.accuracy.exact > Fraction(9, 10) and (table.tp.exact > table.fp.exact) == beats,
    )
    never = never_flagging(table.scenario, table.prevalence, table.size, " of flagging nothing")
    baseline = measure(never, "accuracy", "baseline_accuracy", beside=table)
    rule = "Flagging nothing is right about every negative, and nothing else."
    label = "Beside that, is the model's accuracy higher or lower?"
    parts = [
        cell(table, "fn"),
        baseline,
        direction(draw, label, table.accuracy, baseline.term, rule, rule),
        accuracy_explained(table),
    ]
    story = (
        f"{its_rates(table)} The prevalence is {table.prevalence} among {table.size} {table.scenario.cases}."
        f" {hearsay(table)}"
    )
    return Problem(table.scenario, story, parts, (class_sizes(table), rule), _TABLE_FIRST)


def the_move(before: Table, after: Table) -> str:
    return (
        f"Those rates come from a validation sample with prevalence {before.prevalence}, where its precision"
        f" was {about(before.precision)}. It will now be used in another region, where the prevalence is"
        f" {after.prevalence} and records are kept differently."
    )


def caveat(before: Table, after: Table) -> Prose:
    return prose(
        "In four to six sentences, tell the chief actuary what to expect there, and how far that can be"
        " trusted.",
        f"The precision of {about(before.precision)} describes a sample with a prevalence of"
        f" {before.prevalence}, and will not hold where the prevalence is {after.prevalence}. If sensitivity"
        f" stays at {before.sensitivity} and specificity at {before.specificity}, we expect an accuracy of"
        f" {about(after.accuracy)} and a precision of {about(after.precision)} in the new region. Those are"
        " projections, not results. The mix of cases and the way they are recorded differ there, and either"
        " could move both rates. Before relying on the model, we should measure both rates on"
        f" {before.scenario.cases} from that region.",
        [
            point(
                f"States both prevalences: {before.prevalence} and {after.prevalence}.",
                before.prevalence,
                after.prevalence,
            ),
            point("Says that the sample's precision describes that sample's class mix alone."),
            point(
                f"Recomputes at the target prevalence: precision about {about(after.precision)}.",
                after.precision,
            ),
            point(
                "Names the assumption, that sensitivity and specificity carry over, and a reason why they may"
                " not."
            ),
            point("Presents the new figures as projections, and proposes a check on local data."),
        ],
    )


@writing("report-a-move", "transfer", "Report under a shift")
def _report_a_move(draw: Draw) -> Problem:
    business = draw.pick(BUSINESSES)
    rates, (old, new) = two_rates(draw), two_prevalences(draw, business)
    before, after = populations(business.scenario, *rates, the_sample=old, the_new_region=new)
    rule = "With the same rates, precision moves the same way as the prevalence."
    label = "If the rates carry over, will precision be higher or lower there?"
    parts = [
        direction(draw, label, after.prevalence, before.prevalence, rule, rule),
        measure(after, "precision", beside=before),
        measure(after, "accuracy", beside=before),
        caveat(before, after),
    ]
    story = f"{its_rates(before)} {the_move(before, after)}"
    return Problem(business.scenario, story, parts, (class_sizes(after), TABLE_METHOD), _TABLE_FIRST)


@writing("explain-false-alarms", "definitions", "Explain the false alarms")
def _explain_false_alarms(draw: Draw) -> Problem:
    def make() -> Table:
        business = draw.pick(BUSINESSES)
        return from_rates(
            business.scenario, draw.percent(60, 85), draw.percent(93, 98), business.prevalence(draw), 10_000
        )

    mostly_real = draw.pick((False, True))
    table = draw.until(make, lambda table: (table.tp.exact > table.fp.exact) == mostly_real)
    scenario, alarms = table.scenario, 1 - table.specificity
    rule = "Set the true positives beside the false positives."
    sides = {"Real": table.tp, "False alarms": table.fp}
    written = prose(
        "In three to five sentences, tell the team leader what to expect.",
        f"The {about(alarms)} is a share of the {scenario.negatives}, and not of the flags. Of {table.size}"
        f" {scenario.cases}, {roughly(table.negatives)} {scenario.are_negative}, so that small share makes"
        f" about {roughly(table.fp)} false alarms. The real flags number about {roughly(table.tp)}. So expect"
        f" {about(1 - table.precision)} of your flags to lead nowhere, even when the model is working as it"
        " should.",
        [
            point(f"Says that the {about(alarms)} is a share of the {scenario.negatives}."),
            point(f"Gives the number of false alarms, about {roughly(table.fp)}.", table.fp),
            point(
                f"Gives the share of flags that are false, {about(1 - table.precision)}, or that are real.",
                table.precision,
                1 - table.precision,
            ),
            plain_for("a team leader"),
        ],
    )
    parts = [
        cell(table, "tp"),
        cell(table, "fp"),
        either(
            draw, "most", "What will most of the flags be?", sides, "specificity_as_precision", rule, rule
        ),
        written,
    ]
    story = (
        f"{its_rates(table)} The prevalence is {table.prevalence} among {table.size} {scenario.cases}. The"
        f" leader of the team that follows up flags expects only {stated(alarms.exact)} of them to be false"
        " alarms."
    )
    return Problem(scenario, story, parts, (class_sizes(table), TABLE_METHOD), _TABLE_FIRST)


@writing("compare-vendors", "shift", "Compare two models fairly")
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
    better = "the vendor's" if second.term.exact > first.term.exact else "ours"
    written = prose(
        "In four to six sentences, advise the head of purchasing.",
        f"The brochure's {about(brochure.precision)} comes from a sample in which half of the"
        f" {scenario.cases} {scenario.are_positive}, and here the share is only {prevalence}. Any model's"
        f" flags are right more often when there is more to find. On our {scenario.cases},"
        f" {about(theirs.precision)} of the vendor's flags would be real, against {about(ours.precision)} of"
        f" ours. Theirs would find {theirs.sensitivity} of the {scenario.positives}, and ours finds"
        f" {ours.sensitivity}. So {better} is the better model, provided that theirs behaves here as it did"
        " in their sample, which a trial would show.",
        [
            point("Explains that the brochure's figure comes from a sample with far more positives."),
            point(
                f"Compares the two on our cases: {about(theirs.precision)} against {about(ours.precision)}.",
                theirs.precision,
                ours.precision,
            ),
            point(f"Concludes that {better} is the better model."),
            point("Says that the vendor's results may not hold here, or proposes a trial."),
            plain_for("a buyer"),
        ],
    )
    story = (
        f"Our model has sensitivity {ours.sensitivity} and specificity {ours.specificity}, and our prevalence"
        f" is {prevalence}. A vendor's brochure boasts a precision of {about(brochure.precision)}, from"
        f" sensitivity {theirs.sensitivity} and specificity {theirs.specificity} on a sample with equal"
        " numbers of each class."
    )
    parts = [
        first,
        second,
        either(
            draw,
            "decision",
            "Which is better here, price aside?",
            sides,
            "compared_across_prevalences",
            rule,
            rule,
        ),
        written,
    ]
    return Problem(scenario, story, parts, (class_sizes(ours), TABLE_METHOD), _TABLE_FIRST)
