"""Phrases in a question's own words, which authors and the marker share."""

from prevlib.core.glossary import MEASURE_NAMES, capital
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.tables import IMAGINED, Table
from prevlib.exercises.model.terms import Given, Quantity


def mention(quantity: Quantity) -> str:
    """A quantity's name, with its value only where the question states it."""
    return f"the {quantity.label} ({quantity})" if isinstance(quantity, Given) else f"the {quantity.label}"


def asks(name: str, scenario: Scenario) -> str:
    """The question that a measure answers, in a scenario's own words."""
    cases, positives, negatives = scenario.cases, scenario.positives, scenario.negatives
    question = {
        "prevalence": f"out of all the {cases}, what share {scenario.are_positive}?",
        "sensitivity": f"out of the {positives}, what share are {scenario.flagged}?",
        "specificity": f"out of the {negatives}, what share are {scenario.cleared}?",
        "accuracy": f"out of all the {cases}, what share are classified correctly?",
        "precision": f"out of the {cases} {scenario.flagged}, what share {scenario.are_positive}?",
        "npv": f"out of the {cases} {scenario.cleared}, what share {scenario.are_negative}?",
        "balanced_accuracy": "what is the plain average of sensitivity and specificity?",
    }[name]
    return f"{capital(MEASURE_NAMES[name])} asks: {question}"


def draw_the_table(table: Table) -> str:
    """The next step for an answer that nothing explains."""
    scenario = table.scenario
    cases = f"the {scenario.cases}" if table.size else f"an imagined {IMAGINED:,} {scenario.cases}"
    return (
        f"Draw the count table: split {cases} into {scenario.positives} and {scenario.negatives}, "
        f"then split each class into those {scenario.flagged} and those {scenario.cleared}."
    )
