"""An entry that holds a tutor's own question, as a kind for the catalogue."""

from collections import Counter
from dataclasses import dataclass, replace
from string import ascii_lowercase

from prevlib.classroom.assignment.own.asks import Ask, read_ask
from prevlib.classroom.assignment.own.givens import Variable, read_variables, with_table
from prevlib.classroom.assignment.own.words import Condition, filled
from prevlib.classroom.assignment.settings import Fault, Settings, listed, near, one_of, tables, wording
from prevlib.core.errors import InputError, quoted
from prevlib.exercises import OBJECTIVES
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.patterns import TABLE_METHOD
from prevlib.exercises.authoring.scenarios import ANY_CLASSIFIER
from prevlib.exercises.bank.catalogue import Listing
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.tables import Table
from prevlib.exercises.model.terms import Quantity

SETTINGS = ("text", "given", "ask", "require", "title", "positive", "negative", "cases", "remark")
# A requirement is tried this often when the file is read, and must be met this often. At that rate, the
# chance that a student's own draws never meet it is negligible.
TRIALS, FEWEST_HITS, MOST_DRAWS = 2000, 4, 100_000
_TRIES_AT_FAIRNESS = 20


@dataclass(frozen=True)
class _Recipe:
    scenario: Scenario
    variables: dict[str, Variable]
    conditions: list[Condition]
    asks: list[Ask]
    remark: str

    def numbers(self, draw: Draw) -> tuple[Table | None, dict[str, Quantity]]:
        return with_table(self.scenario, {name: each.drawn(draw) for name, each in self.variables.items()})

    def _problem(self, draw: Draw) -> Problem:
        draws = (self.numbers(draw) for _ in range(MOST_DRAWS))
        table, names = next(drawn for drawn in draws if all(each.holds(drawn[1]) for each in self.conditions))
        facts = {name: str(names[name]) for name in self.variables}
        scenario, parts = replace(self.scenario, story=filled(self.scenario.story, names)), []
        for number, ask in enumerate(self.asks, 1):
            with near(*["[[questions.ask"] * number, saying=f"ask {number}: "):
                parts.append(ask.part(ascii_lowercase[number - 1], draw, table, names))
        hints = "Write down what each figure in the question counts.", TABLE_METHOD
        return Problem(scenario, "", parts, hints, filled(self.remark, names), facts=facts)

    def __call__(self, draw: Draw) -> Problem:
        """A variant in which no named mistake earns a mark, if the tutor's numbers allow one."""
        for _ in range(_TRIES_AT_FAIRNESS):
            problem = self._problem(draw)
            if all(part.is_fair() for part in problem.parts):
                break
        return problem

    def check(self) -> None:
        """Raise now what would otherwise be met in some student's paper."""
        draw, hits, failures = Draw("check"), 0, Counter[str]()
        for _ in range(TRIALS):
            _, names = self.numbers(draw)
            unmet = [each.text for each in self.conditions if not each.holds(names)]
            failures.update(unmet)
            if (hits := hits + (not unmet)) == FEWEST_HITS:
                for _ in range(3):
                    self._problem(draw)
                return
        hardest = failures.most_common(1)[0][0]
        message = f"require was met in {hits} of {TRIALS:,} draws, and {quoted(hardest)} failed most often."
        raise Fault(f"{message} Ease it, or widen the givens.", hardest)


def _scenario(entry: Settings) -> Scenario:
    words = {name: wording(entry[name], name) for name in ("positive", "negative", "cases") if name in entry}
    positive = words.get("positive", "")
    named = {"positive": positive, "negative": words.get("negative", f"not {positive or 'positive'}")}
    return replace(
        ANY_CLASSIFIER, id="own", tool="model", story=wording(entry["text"], "text"), **words | named
    )


def own_listing(entry: Settings) -> Listing:
    """The entry's question, checked by drawing some variants of it."""
    asks = []
    for number, table in enumerate(tables(entry.get("ask", []), "questions.ask"), 1):
        with near(*["[[questions.ask"] * number, saying=f"ask {number}: "):
            asks.append(read_ask(table))
    if not 0 < len(asks) <= len(ascii_lowercase):
        raise InputError(f"it needs from 1 to {len(ascii_lowercase)} parts, each under [[questions.ask]].")
    conditions = [*map(Condition, listed(entry.get("require", [])))]
    if len(conditions) > 10:
        raise Fault("require takes ten conditions at most.", "require")
    remark = wording(entry["remark"], "remark") if "remark" in entry else ""
    recipe = _Recipe(_scenario(entry), read_variables(entry.get("given", {})), conditions, asks, remark)
    recipe.check()
    objective = one_of(entry.get("objective", "definitions"), OBJECTIVES, "objective")
    return Listing(objective, wording(entry.get("title", "Your tutor's question"), "title"), recipe, "own")
