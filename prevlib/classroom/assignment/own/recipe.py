"""A tutor's own question: the recipe for its variants."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from string import ascii_lowercase
from typing import NamedTuple

from prevlib.classroom.assignment.own.asks import Ask, ChoiceAsk, read_ask
from prevlib.classroom.assignment.own.expressions import Condition, filled, shown_in
from prevlib.classroom.assignment.own.givens import Variable, read_variables, with_table
from prevlib.classroom.assignment.own.units import unit_as_released, unit_of
from prevlib.classroom.assignment.toml_values import (
    Fault,
    Settings,
    in_ask,
    listed,
    one_of,
    passage,
    tables,
    wording,
)
from prevlib.core.errors import InputError, quoted
from prevlib.exercises import OBJECTIVES, Part, Question
from prevlib.exercises.authoring.draws import Draw
from prevlib.exercises.authoring.patterns import TABLE_METHOD
from prevlib.exercises.authoring.scenarios import ANY_CLASSIFIER
from prevlib.exercises.bank.catalogue import Catalogue, Listing
from prevlib.exercises.model.problem import Problem
from prevlib.exercises.model.scenario import Scenario
from prevlib.exercises.model.terms import Given, Quantity

SETTINGS = ("text", "given", "ask", "require", "title", "positive", "negative", "cases", "remark")
# A requirement is tried this often when the file is read, and must be met this often. At that rate, the
# chance that a student's own draws never meet it is negligible.
TRIALS, FEWEST_HITS, MOST_DRAWS = 2000, 4, 100_000
_TRIES_AT_FAIRNESS = 20


class Variant(NamedTuple):
    """One draw of a question, with every number that has a name in it."""

    problem: Problem
    givens: dict[str, Given]
    names: dict[str, Quantity]

    @property
    def has_tie(self) -> bool:
        return any(part.options and not part.is_fair() for part in self.problem.parts)


@dataclass(frozen=True, eq=False)
class Recipe:
    """What a tutor wrote. `as_released` keeps the rules by which files before version 3 are drawn."""

    entry: Settings
    title: str
    objective: str
    scenario: Scenario
    variables: dict[str, Variable]
    conditions: list[Condition]
    asks: list[Ask]
    remark: str
    as_released: bool

    def _givens(self, draw: Draw) -> dict[str, Given]:
        return {name: each.drawn(draw) for name, each in self.variables.items()}

    def _unmet(self, givens: dict[str, Given]) -> list[str]:
        names = with_table(self.scenario, givens)[1] if self.conditions else {}
        return [each.text for each in self.conditions if not each.holds(names)]

    def _variant(self, draw: Draw, givens: dict[str, Given], shown: Sequence[Part] = ()) -> Variant:
        table, names = with_table(self.scenario, givens)
        facts = {name: str(names[name]) for name in self.variables}
        scenario, parts = replace(self.scenario, story=filled(self.scenario.story, names)), []
        for place, ask in enumerate(self.asks):
            with in_ask(place + 1):
                options = shown[place].options if shown else ()
                parts.append(ask.part(ascii_lowercase[place], draw, table, names, options))
        hints = "Write down what each figure in the question counts.", TABLE_METHOD
        problem = Problem(scenario, "", parts, hints, filled(self.remark, names), facts=facts)
        return Variant(problem, givens, names)

    def _any_variant(self, draw: Draw) -> Variant:
        draws = (self._givens(draw) for _ in range(MOST_DRAWS))
        return self._variant(draw, next(givens for givens in draws if not self._unmet(givens)))

    def variant(self, draw: Draw) -> Variant:
        """One in which no named mistake earns a mark, if the tutor's numbers allow it."""
        tried = []
        for _ in range(_TRIES_AT_FAIRNESS):
            tried.append(self._any_variant(draw))
            if all(part.is_fair() for part in tried[-1].problem.parts):
                return tried[-1]
        return tried[-1] if self.as_released else min(tried, key=lambda each: each.has_tie)

    def _filed(self, id: str, seed: int | None, build: Callable[[Draw], Problem]) -> Question:
        return Catalogue({id: Listing(self.objective, self.title, build, "own")}).question(id, seed)

    def question(self, id: str, seed: int | None) -> Question:
        return self._filed(id, seed, lambda draw: self.variant(draw).problem)

    def on_numbers_of(self, earlier: "Recipe", question: Question) -> Question:
        """A question that the earlier recipe drew, worked by this one. It keeps its fingerprint."""

        def build(draw: Draw) -> Problem:
            seen = earlier.variant(draw)
            shown = earlier.shown(seen)
            # A fixed number that the student never saw is part of the key, and can be corrected with it.
            kept = {
                name: given
                for name, given in seen.givens.items()
                if name in self.variables and (given in shown or not earlier.variables[name].is_fixed)
            }
            return self._variant(draw, self._givens(draw) | kept, seen.problem.parts).problem

        return replace(self._filed(question.id, question.seed, build), seal=question.fingerprint)

    @property
    def wording(self) -> list[str]:
        """All that a student reads."""
        options = (text for ask in self.asks if isinstance(ask, ChoiceAsk) for text in ask.options)
        return [self.scenario.story, *(ask.label for ask in self.asks), *options]

    def shown(self, variant: Variant) -> list[Quantity]:
        """The numbers that a student is told by name."""
        return [number for text in self.wording for number in shown_in(text, variant.names)]

    def try_out(self) -> None:
        """Raise now what would otherwise be met in some student's paper."""
        draw, hits, failures = Draw("check"), 0, Counter[str]()
        for _ in range(TRIALS):
            unmet = self._unmet(self._givens(draw))
            failures.update(unmet)
            if (hits := hits + (not unmet)) == FEWEST_HITS:
                for _ in range(3):
                    self._any_variant(draw)
                return
        hardest = failures.most_common(1)[0][0]
        message = f"require was met in {hits} of {TRIALS:,} draws, and {quoted(hardest)} failed most often."
        raise Fault(f"{message} Ease it, or widen the givens.", hardest)


def _scenario(entry: Settings) -> Scenario:
    words = {name: wording(entry[name], name) for name in ("positive", "negative", "cases") if name in entry}
    positive = words.get("positive", "")
    named = {"positive": positive, "negative": words.get("negative", f"not {positive or 'positive'}")}
    return replace(
        ANY_CLASSIFIER, id="own", tool="model", story=passage(entry["text"], "text"), **words | named
    )


def read_recipe(entry: Settings, *, as_released: bool) -> Recipe:
    """The entry's question, checked by drawing some variants of it."""
    asks = []
    for number, table in enumerate(tables(entry.get("ask", []), "questions.ask"), 1):
        with in_ask(number):
            asks.append(read_ask(table, unit_as_released if as_released else unit_of))
    if not 0 < len(asks) <= len(ascii_lowercase):
        raise InputError(f"it needs from 1 to {len(ascii_lowercase)} parts, each under [[questions.ask]].")
    conditions = [*map(Condition, listed(entry.get("require", [])))]
    if len(conditions) > 10:
        raise Fault("require takes ten conditions at most.", "require")
    recipe = Recipe(
        entry={name: value for name, value in entry.items() if name not in ("points", "count")},
        title=wording(entry.get("title", "Your tutor's question"), "title"),
        objective=one_of(entry.get("objective", "definitions"), OBJECTIVES, "objective"),
        scenario=_scenario(entry),
        variables=read_variables(entry.get("given", {})),
        conditions=conditions,
        asks=asks,
        remark=wording(entry["remark"], "remark") if "remark" in entry else "",
        as_released=as_released,
    )
    recipe.try_out()
    return recipe
