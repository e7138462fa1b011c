"""The retired writing tasks whose parts differ from those of their successors."""

from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.money import Action
from prevlib.exercises.authoring.numbers import about, rare, two_rates
from prevlib.exercises.authoring.patterns import TABLE_METHOD, class_sizes, its_rates
from prevlib.exercises.authoring.scenarios import MODELLED_OUTCOMES
from prevlib.exercises.authoring.usual_mistakes import measure
from prevlib.exercises.bank.registry import retired
from prevlib.exercises.bank.writing_tasks.accuracy_in_words import accuracy_explained, directors_mistake
from prevlib.exercises.bank.writing_tasks.keep_or_drop import recommendation
from prevlib.exercises.bank.writing_tasks.report_a_move import caveat, regions, report, the_move, which_way
from prevlib.exercises.model.parts import Prose
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.tables import Table, from_rates, populations
from prevlib.exercises.model.terms import amount


def _problem(table: Table, story: str, written: Prose, **facts: str) -> Problem:
    rates = dict(zip(("sensitivity", "specificity", "prevalence"), map(str, table.rates), strict=True))
    hints = class_sizes(table), TABLE_METHOD
    return Problem(table.scenario, f"{its_rates(table)} {story}", [written], hints, "", facts=facts | rates)


@retired("recommendation", successor="keep-or-drop-2")
def _recommendation(draw: Draw) -> Problem:
    rates = draw.percent(70, 90), draw.percent(88, 94), draw.percent(1, 4)
    table = from_rates(draw.pick(MODELLED_OUTCOMES), *rates, 10_000)
    review, saving = draw.whole(20, 50, 10), draw.whole(2000, 5000, 500)
    fee, stake = amount("cost", review), amount("saving", saving)
    story = (
        f"The prevalence is {table.prevalence} among {table.size} {table.scenario.cases} a year. Following up"
        f" a flag costs ${review}, and each true positive saves ${saving:,} on average. A manager wants to"
        " drop the model, because flagging nothing would be more accurate."
    )
    written = recommendation(table, Action("", fee, stake))
    return _problem(table, story, written, n=str(table.size), review=str(fee), saving=str(stake))


@retired("explain-accuracy", successor="accuracy-in-words-2")
def _explain_accuracy(draw: Draw) -> Problem:
    rates = draw.percent(10, 35), draw.percent(98, 99), draw.percent(1, 4)
    table = from_rates(draw.pick(MODELLED_OUTCOMES), *rates, 10_000)
    story = f"The prevalence is {table.prevalence}. {directors_mistake(table)}"
    return _problem(table, story, accuracy_explained(table), accuracy=about(table.accuracy))


@retired("transfer-caveat", successor="report-a-move-2")
def _transfer_caveat(draw: Draw) -> Problem:
    scenario, rates = draw.pick(MODELLED_OUTCOMES), two_rates(draw)
    before, after = populations(scenario, *rates, sample=draw.percent(20, 50, 10), target=rare(draw))
    facts = {"precision": about(before.precision), "target": str(after.prevalence)}
    return _problem(before, the_move(before, after), caveat(before, after), **facts)


@retired("report-a-move", successor="report-a-move-2")
def _report_a_move(draw: Draw) -> Problem:
    before, after = regions(draw)
    parts = [
        which_way(draw, after.prevalence, before.prevalence),
        measure(after, "precision", beside=before),
        measure(after, "accuracy", beside=before),
    ]
    return report(before, after, parts)
