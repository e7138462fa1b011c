"""The marks that follow from a gradebook, and what is left to settle."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, MutableMapping, Sequence
from dataclasses import dataclass
from functools import cache

from msgspec import structs

from prevlib.classroom.assignment.assignment import Assignment
from prevlib.classroom.assignment.hand_in import HandIn
from prevlib.classroom.assignment.key_corrections import Change, changes
from prevlib.classroom.assignment.student_names import NOT_UNICODE
from prevlib.classroom.gradebook import collecting, intake
from prevlib.classroom.gradebook.book import Gradebook
from prevlib.classroom.gradebook.class_marks import ClassMarks, StudentResult
from prevlib.classroom.gradebook.class_timing import ClassTiming, minutes_taken
from prevlib.classroom.gradebook.collecting import Entrant
from prevlib.classroom.gradebook.doubts import IGNORE, GradingDoubt, Rulings
from prevlib.classroom.gradebook.editions import (
    as_given_out,
    check_was_given_out,
    current_file,
    questions_of,
    set_by,
)
from prevlib.classroom.gradebook.events import GivenOut, Received, digest
from prevlib.classroom.gradebook.intake import Rejection
from prevlib.classroom.gradebook.machine_marking import MarkedHandIn, Marker
from prevlib.classroom.gradebook.notes import note_copies, note_typed_id
from prevlib.classroom.gradebook.paper_answers import received_on_paper
from prevlib.classroom.gradebook.scoring import Scorer
from prevlib.core.errors import InputError, quoted
from prevlib.record.events import now

# Marks each hand-in, in order. A caller may use processes for it, or show its progress.
MarkAll = Callable[[Marker, Sequence[HandIn]], Iterable[MarkedHandIn]]

_OLD, _NEW = "old", "new"


def _ruling_on_keys(edition: GivenOut, assignment: Assignment, rulings: Rulings) -> str | GradingDoubt:
    """Which keys mark an edition's papers, where the file's questions have since become others."""
    found = changes(as_given_out(edition), assignment)
    places = [place for place, change in enumerate(found) if change]
    if not places:
        return _OLD
    names, questions = ", ".join(f"Q{place + 1}" for place in places), questions_of(assignment)
    facts = "keys", edition.id, [questions[place : place + 1] for place in places]
    if Change.UNCLEAR in found:
        text = (
            f"Both the wording and a key of {names} have changed since it was given out. Does the new key "
            "answer what the students were asked, or should the old one be used?"
        )
        return rulings.choose(facts, "The class", text, [_NEW, _OLD])
    text = (
        f"Your file no longer has {names} as it was given out. Put that back, or have those papers marked "
        "by the old questions."
    )
    return rulings.choose(facts, "The class", text, [_OLD])


def _marker(book: Gradebook, assignment: Assignment) -> Marker:
    check_was_given_out(book)
    editions = book.all(GivenOut)
    # Where a paper fits several, the one that is most like the file comes first, and then the newest.
    editions.sort(key=lambda each: (max(changes(as_given_out(each), assignment)), -each.place))
    is_new = [_ruling_on_keys(each, assignment, Rulings(book)) == _NEW for each in editions]
    limits = (Change.UNCLEAR if each else Change.CORRECTED for each in is_new)
    return Marker(assignment.source, tuple(zip(editions, limits, strict=True)))


def _in_turn(marker: Marker, hand_ins: Sequence[HandIn]) -> Iterable[MarkedHandIn]:
    return map(marker, hand_ins)


def _marked_hand_ins(
    marker: Marker, received: Sequence[Received], kept: MutableMapping[str, MarkedHandIn], mark_all: MarkAll
) -> dict[str, MarkedHandIn]:
    assignment = set_by(marker.source)
    terms = digest(
        questions_of(assignment),
        [*map(str, assignment.points)],
        [(each.id, up_to) for each, up_to in marker.editions],
    )
    keys = {f"{terms}/{each.id}": each for each in received}
    for key in kept.keys() - keys.keys():
        del kept[key]
    if missing := [key for key in keys if key not in kept]:
        for key, marked in zip(
            missing, mark_all(marker, [keys[key].hand_in for key in missing]), strict=True
        ):
            kept[key] = structs.replace(marked, stamp=key)
    return {each.id: kept[key] for key, each in keys.items()}


@dataclass
class _Grader:
    assignment: Assignment
    marked_hand_ins: dict[str, MarkedHandIn]
    timing: ClassTiming
    scorer: Scorer
    on_keys: Callable[[str], str | GradingDoubt]

    def _chosen(self, entrant: Entrant) -> Received | None:
        rulings = self.scorer.rulings
        for each in entrant.received:
            if problem := self.marked_hand_ins[each.id].problem:
                entrant.notes.append(f"{each.file} was not graded.")
                entrant.wait_for(rulings.choose(("unfit", each.id), each.file, problem, [IGNORE]))
        usable = {each.id for each in entrant.received if not self.marked_hand_ins[each.id].problem}
        chosen = collecting.choose_hand_in(entrant, usable, rulings)
        return chosen if chosen and self.timing.counts(entrant, chosen) else None

    def result(self, entrant: Entrant) -> StudentResult:
        if not entrant.received:
            self.timing.question_absence(entrant)
        if not (received := self._chosen(entrant)):
            return StudentResult(entrant, None)
        marked, minutes = self.marked_hand_ins[received.id], self.timing.allowance(entrant).minutes
        entrant.wait_for(self.on_keys(marked.edition))
        if minutes and minutes_taken(received) > minutes:
            entrant.notes.append(f"Over the limit of {minutes} minutes.")
        late = self.timing.lateness(entrant, received)
        share_lost = self.assignment.deadlines.share_lost(late.by)
        return StudentResult(entrant, self.scorer.score(entrant, received, marked, late, share_lost))


def _cautions(marks: ClassMarks, timing: ClassTiming) -> Iterator[str]:
    if marks.roster and not marks.roster.table.is_unicode:
        yield f"{quoted(marks.roster.table.file, 80)}: {NOT_UNICODE}"
    yield from (
        f"The extension for {quoted(name)} matches nobody who has handed in." for name in timing.unmatched
    )
    labels: dict[str, list[str]] = {}
    for entrant, score in marks.graded:
        if score.late.disagreement:
            labels.setdefault(score.late.disagreement, []).append(entrant.label)
    for text, own in labels.items():
        yield f"{'; '.join(own[:5])}{f' and {len(own) - 5:,} more' if own[5:] else ''}: {text}"


def grade(
    book: Gradebook, kept: MutableMapping[str, MarkedHandIn] | None = None, mark_all: MarkAll = _in_turn
) -> ClassMarks:
    """Everyone's marks, from the gradebook alone. With `kept`, no hand-in is marked twice in the same way."""
    assignment, roster, rulings = set_by(current_file(book)), intake.roster_of(book), Rulings(book)
    marker = _marker(book, assignment)
    received = [*collecting.without_bare_copies(book.all(Received)), *received_on_paper(book)]
    entrants, rejections = collecting.collect(received, roster, rulings), intake.rejections_in(book)
    timing = ClassTiming(assignment.deadlines, entrants, roster, rulings)
    marked_hand_ins = _marked_hand_ins(marker, received, {} if kept is None else kept, mark_all)
    unfit = [
        Rejection(each.file, problem) for each in received if (problem := marked_hand_ins[each.id].problem)
    ]
    if len(unfit) == len(received):
        listed = intake.listing([*unfit, *rejections][:10])
        raise InputError("\n".join(["there is no hand-in that can be graded.", *listed]))
    collecting.question_rejections(rejections, entrants, roster, rulings)

    editions = {edition.id: edition for edition, _ in marker.editions}
    on_keys = cache(lambda id: _ruling_on_keys(editions[id], assignment, rulings))
    grader = _Grader(assignment, marked_hand_ins, timing, Scorer(book, rulings), on_keys)
    results = [each for each in map(grader.result, entrants) if roster or each.score]
    writing = [
        GradingDoubt(name, f"{len(slots):,} written answer{'s' * (len(slots) > 1)} to mark.")
        for name, slots in grader.scorer.unmarked.items()
    ]
    waits_until = "" if intake.is_feedback_released(book) else timing.open_until(now())
    doubts = [*writing, *rulings.doubts.values()]
    in_doubt = {doubt.who for doubt in doubts if doubt.is_open}
    others = [each for each in sorted([*rejections, *unfit]) if each.file not in in_doubt]
    marks = ClassMarks(book, assignment, roster, results, doubts, others, [], waits_until)
    marks.cautions += _cautions(marks, timing)
    note_copies(marks.graded)
    sharers = Counter(score.received.id for _, score in marks.graded)
    for entrant, score in marks.graded:
        if sharers[score.received.id] > 1:
            entrant.notes.append("A group's work.")
        elif roster:
            note_typed_id(entrant, score, roster)
    return marks
