"""How the tutor's file has changed since it was given out, and which keys a paper is then marked by."""

from dataclasses import replace
from enum import IntEnum
from itertools import zip_longest

from prevlib.classroom.assignment.assignment import Assignment, Slot
from prevlib.classroom.assignment.own.asks import Ask, ChoiceAsk
from prevlib.classroom.assignment.own.recipe import Recipe


class Change(IntEnum):
    """What has happened to one question, from the least to the most."""

    CORRECTED = 0  # At most its keys or its wording changed, so it still asks the same thing.
    UNCLEAR = 1  # Both its wording and a key: it may have been corrected, or may now ask something else.
    REPLACED = 2  # The file's keys cannot be used on the student's numbers.


def _shape(ask: Ask) -> object:
    return type(ask), sorted(ask.options) if isinstance(ask, ChoiceAsk) else ()


def _change_in_recipe(then: Recipe, now: Recipe) -> Change:
    if [*map(_shape, then.asks)] != [*map(_shape, now.asks)]:
        return Change.REPLACED
    if any(not each.is_fixed and name not in then.variables for name, each in now.variables.items()):
        return Change.REPLACED
    labels, change = {ask.label for ask in then.asks}, Change.CORRECTED
    for old, new in zip(then.asks, now.asks, strict=True):
        if old.label != new.label and new.label in labels:
            return Change.REPLACED
        if old.key != new.key and (old.label != new.label or then.scenario.story != now.scenario.story):
            change = Change.UNCLEAR
    if then.variables.keys() != now.variables.keys() and then.scenario.story != now.scenario.story:
        change = Change.UNCLEAR
    return change


def _change(then: Slot | None, now: Slot | None) -> Change:
    if not then or not now or then.asks_for != now.asks_for:
        return Change.REPLACED
    return _change_in_recipe(then.recipe, now.recipe) if then.recipe and now.recipe else Change.CORRECTED


def changes(given_out: Assignment, now: Assignment) -> list[Change]:
    """The change at each place of the longer paper."""
    return [_change(*pair) for pair in zip_longest(given_out.slots, now.slots)]


def corrected(given_out: Assignment, now: Assignment, up_to: Change = Change.CORRECTED) -> Assignment:
    """The papers as they were given out, with the file's keys wherever it has changed no more than that."""
    slots = []
    for place, (then, change) in enumerate(zip(given_out.slots, changes(given_out, now), strict=False)):
        if change is not Change.REPLACED:
            recipe = now.slots[place].recipe if change <= up_to else then.recipe
            then = replace(then, points=now.slots[place].points, recipe=recipe)
        slots.append(then)
    return replace(now, slots=tuple(slots), secret=given_out.secret, given_out=given_out)


def _numbers(slot: Slot) -> object:
    return slot.recipe and (slot.recipe.variables, [each.text for each in slot.recipe.conditions])


def keeps_its_numbers(given_out: Assignment, now: Assignment) -> bool:
    """Whether the file can be given out again with the same numbers, so that papers under way carry on."""
    is_corrected = max(changes(given_out, now)) is Change.CORRECTED
    return is_corrected and [*map(_numbers, given_out.slots)] == [*map(_numbers, now.slots)]
