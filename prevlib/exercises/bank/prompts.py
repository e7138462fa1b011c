"""Written answers: a task, a model answer in its own numbers, and a rubric to tick off."""

from dataclasses import dataclass
from typing import NamedTuple

from prevlib.core.errors import InputError, quoted
from prevlib.core.values import count
from prevlib.exercises.authoring.draws import Draw, read_seed
from prevlib.exercises.authoring.numbers import about, rare, two_rates
from prevlib.exercises.authoring.patterns import its_rates
from prevlib.exercises.authoring.scenarios import MODELLED_OUTCOMES
from prevlib.exercises.bank.fingerprints import of_writing
from prevlib.exercises.model.tables import Table, from_rates


@dataclass(frozen=True)
class WritingTask:
    """A question that learners mark for themselves."""

    id: str
    seed: int
    objective: str
    title: str
    text: str
    model_answer: str
    rubric: tuple[str, ...]
    fingerprint: str  # A short hash that changes with the figures, and never with the wording.

    def answers_to(self, fingerprint: str) -> bool:
        """Whether work stored under this fingerprint, by any release, was done on this task."""
        return fingerprint == self.fingerprint


class _Script(NamedTuple):
    table: Table
    facts: dict[str, str]  # The figures that the text states, beyond the table's three rates.
    text: str
    model_answer: str
    rubric: tuple[str, ...]


def _beaten_by_the_baseline(draw: Draw) -> Table:
    """A useful model, on 10,000 cases, that is less accurate than flagging nothing."""
    rates = draw.percent(70, 90), draw.percent(88, 94), draw.percent(1, 4)
    return from_rates(draw.pick(MODELLED_OUTCOMES), *rates, 10_000)


def _recommendation(draw: Draw) -> _Script:
    table = _beaten_by_the_baseline(draw)
    scenario, baseline = table.scenario, about(1 - table.prevalence)
    review, saving = draw.whole(20, 50, 10), draw.whole(2000, 5000, 500)
    tp, flagged, positives = (count(term.exact) for term in (table.tp, table.flagged, table.positives))
    cost, saved = count(review * table.flagged.exact), count(saving * table.tp.exact)
    return _Script(
        table,
        {"n": str(table.size), "review": str(review), "saving": f"{saving:,}"},
        f"{scenario.opening} {its_rates(table)} The prevalence is {table.prevalence} among {table.size} "
        f"{scenario.cases} a year. Following up a flag costs ${review}, and each true positive saves "
        f"${saving:,} on average. A manager wants to drop the model, because flagging nothing would be more "
        "accurate. In four to six sentences, recommend what to do and say why.",
        f"I recommend keeping the model. Flagging nothing is more accurate ({baseline} against "
        f"{about(table.accuracy)}) only because just {table.prevalence} of the {scenario.cases} "
        f"{scenario.are_positive}, and it finds none of them. The model should find {tp} of the {positives} "
        f"each year. To do so it raises {flagged} flags, so only {about(table.precision)} of its flags are "
        f"real. Following them all up costs ${cost} and saves about ${saved}. We should check these figures "
        "again if the prevalence or the costs change.",
        (
            "Makes one clear recommendation: keep the model.",
            f"Explains that the {baseline} comes from the rarity of the outcome, and that flagging nothing "
            "finds none.",
            f"Says how many are found: {tp} of {positives}, or a sensitivity of {table.sensitivity}.",
            f"Admits the false alarms: precision is about {about(table.precision)}.",
            f"Weighs the cost of the flags (${cost}) against the saving (${saved}).",
            "Could be followed by a manager who knows none of the technical terms.",
        ),
    )


def _explain_accuracy(draw: Draw) -> _Script:
    rates = draw.percent(10, 35), draw.percent(98, 99), draw.percent(1, 4)
    table = from_rates(draw.pick(MODELLED_OUTCOMES), *rates, 10_000)
    scenario, accuracy, baseline = table.scenario, about(table.accuracy), about(1 - table.prevalence)
    tp, fn, positives = (count(term.exact) for term in (table.tp, table.fn, table.positives))
    return _Script(
        table,
        {"accuracy": accuracy},
        f"{scenario.opening} {its_rates(table)} The prevalence is {table.prevalence}. A director hears that "
        f"it is {accuracy} accurate, and concludes that it finds nearly all the {scenario.positives}. In "
        "three to five sentences, and without jargon, explain why that does not follow.",
        f"Picture {table.size} {scenario.cases}: only {positives} of them {scenario.are_positive}. The model "
        f"finds {tp} of those and misses {fn}. It still scores {accuracy}, because accuracy counts every "
        f"case alike and nearly all are {scenario.negatives}, which it rarely flags. Flagging nothing at all "
        f"would score {baseline}. A better guide is the share of the {scenario.positives} that it finds, "
        f"which is {table.sensitivity}, together with the share of its flags that are real, "
        f"{about(table.precision)}.",
        (
            f"Says that the outcome is rare: {table.prevalence} of the {scenario.cases}.",
            f"Explains that accuracy mostly reflects the {scenario.negatives}.",
            f"Says how many are found or missed: {tp} found and {fn} missed in {table.size}, or the like.",
            f"Compares with flagging nothing, which scores {baseline}.",
            "Offers a better measure, in plain words.",
        ),
    )


def _transfer_caveat(draw: Draw) -> _Script:
    scenario, rates = draw.pick(MODELLED_OUTCOMES), two_rates(draw)
    sample = from_rates(scenario, *rates, draw.percent(20, 50, 10))
    target = from_rates(scenario, *rates, rare(draw))
    accuracy, precision = about(target.accuracy), about(target.precision)
    return _Script(
        sample,
        {"precision": about(sample.precision), "target": str(target.prevalence)},
        f"{scenario.opening} {its_rates(sample)} Those rates come from a validation sample with prevalence "
        f"{sample.prevalence}, where its precision was {about(sample.precision)}. It will now be used in "
        f"another region, where the prevalence is {target.prevalence} and records are kept differently. In "
        "four to six sentences, report what to expect there and how far that can be trusted.",
        f"The precision of {about(sample.precision)} describes a sample with a prevalence of "
        f"{sample.prevalence}, and will not hold where the prevalence is only {target.prevalence}. If "
        f"sensitivity stays at {sample.sensitivity} and specificity at {sample.specificity}, we expect an "
        f"accuracy of {accuracy} and a precision of {precision} in the new region. Those are projections, "
        "not results. The mix of cases and the way they are recorded differ there, and either could move "
        f"both rates. Before relying on the model, we should measure both rates on {scenario.cases} from "
        "that region.",
        (
            f"States both prevalences: {sample.prevalence} and {target.prevalence}.",
            "Says that the sample's precision and accuracy describe that sample's class mix alone.",
            f"Recomputes at the target prevalence: precision about {precision}.",
            "Names the assumption, that sensitivity and specificity carry over, and a reason why they may "
            "not.",
            "Presents the new figures as projections, and proposes a check on local data.",
        ),
    )


_TASKS = {
    "recommendation": ("choosing", "Recommend a rule", _recommendation),
    "explain-accuracy": ("imbalance", "Explain a high accuracy", _explain_accuracy),
    "transfer-caveat": ("transfer", "Report under a shift", _transfer_caveat),
}


def writing_tasks() -> tuple[str, ...]:
    """The ids of the writing tasks."""
    return tuple(_TASKS)


def writing_task(id: str, seed: int = 0) -> WritingTask:
    """The task that an id and a seed always give."""
    if id not in _TASKS:
        raise InputError(f"There is no writing task {quoted(id)}. The ids are: {', '.join(_TASKS)}.")
    objective, title, build = _TASKS[id]
    seed = read_seed(seed)
    table, facts, text, model_answer, rubric = build(Draw(f"{id} {seed}"))
    fingerprint = of_writing(id, table.scenario, table.rates, facts)
    return WritingTask(id, seed, objective, title, text, model_answer, rubric, fingerprint)
