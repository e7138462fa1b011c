"""Taking in a workbook that the tutor has filled in. Only what they changed counts, and only once.

A workbook records what each cell held when it was written, and the gradebook records how it last saw that
workbook. So an old copy undoes nothing, whenever it was saved. If two copies give one cell different new
values, both are kept, and the tutor is asked which is right.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from prevlib.classroom.gradebook.book import Gradebook
from prevlib.classroom.gradebook.events import CellEntry, FormSeen
from prevlib.record.events import new_id

Values = tuple[str, ...]


class Filled(NamedTuple):
    """What a cell of the gradebook held when the form was written, and what the tutor typed over that."""

    written: Values
    typed: str | None = None


class Form(NamedTuple):
    """One workbook file, as it is now."""

    id: str  # New each time marks.xlsx is written, and shared by its copies.
    location: str
    contents: str  # A digest of the file.
    cells: Mapping[str, Filled]


class _Change(NamedTuple):
    seen: Values
    value: str


def _as_values(value: str) -> Values:
    return (value,) if value else ()


def _changes(form: Form, earlier: Sequence[FormSeen]) -> Iterator[tuple[str, _Change]]:
    if any(each.contents == form.contents for each in earlier):
        return
    here = [each.values for each in earlier if each.location == form.location]
    anywhere = {cell: value for each in earlier for cell, value in each.values.items()}
    for cell, (written, typed) in form.cells.items():
        if here and cell in here[-1]:
            # This very file was taken in before, so the tutor has worked on from there.
            now = _as_values(typed) if typed is not None else written
            if now != _as_values(here[-1][cell]) and len(now) < 2:
                yield cell, _Change((here[-1][cell],), "".join(now))
        elif typed is not None and (here or typed != anywhere.get(cell)):
            yield cell, _Change(written, typed)


def _entries(book: Gradebook, cell: str, changes: list[_Change]) -> Iterator[CellEntry]:
    """The changes to one cell, each after any that its author had seen."""
    made: list[CellEntry] = []
    while changes:
        coming = {each.value for each in changes}
        change = next((each for each in changes if coming.isdisjoint(each.seen)), changes[0])
        changes.remove(change)
        entry = book.entry(cell, change.value, change.seen)
        also = tuple(each.id for each in made if each.value in change.seen)
        made.append(CellEntry(id=entry.id, cell=cell, value=entry.value, replaces=entry.replaces + also))
    yield from made


def take_forms(book: Gradebook, forms: Sequence[Form]) -> None:
    """Enter what the tutor changed in these workbooks, all together or not at all."""
    history, changes, sightings = book.all(FormSeen), dict[str, list[_Change]](), []
    for form in forms:
        earlier = [each for each in history if each.form == form.id]
        for cell, change in _changes(form, earlier):
            changes.setdefault(cell, []).append(change)
        here = [each.contents for each in earlier if each.location == form.location]
        values = {cell: typed for cell, (_, typed) in form.cells.items() if typed is not None}
        if here[-1:] != [form.contents] and (values or here):
            sightings.append(
                FormSeen(
                    id=new_id(), form=form.id, location=form.location, contents=form.contents, values=values
                )
            )
    # A mark that the gradebook has never heard of comes from release 0.2, or from a gradebook that was lost.
    known = {*book.cells(""), *changes}
    for form in forms:
        for cell, (written, _) in form.cells.items():
            if cell not in known:
                changes.setdefault(cell, []).extend(_Change((), value) for value in written)
    book.add(*(entry for cell, own in changes.items() for entry in _entries(book, cell, own)), *sightings)
