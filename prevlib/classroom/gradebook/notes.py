"""What a tutor should know about whose work is whose. No note costs a mark."""

from collections.abc import Iterator, Sequence

from prevlib.classroom.assignment.deadlines import Deadlines, code_for
from prevlib.classroom.assignment.names import student_key
from prevlib.classroom.gradebook.collecting import Entrant
from prevlib.classroom.gradebook.scoring import Scored, is_on_paper
from prevlib.classroom.platforms.roster import Roster
from prevlib.core.errors import quoted

# An answer this long does not match another's word for word by chance.
FEWEST_WORDS_COPIED = 20
MOST_NAMED = 5


def _prints(scored: Scored) -> Iterator[object]:
    """What two copies of one piece of work have in common."""
    hand_in = scored.received.hand_in
    answers = [sorted(response.answers.items()) for response in hand_in.responses]
    if any(answers) and not is_on_paper(scored.received):
        yield student_key(hand_in.student), str(answers)
    texts = (text.lower().split() for response in hand_in.responses for text in response.answers.values())
    yield from (" ".join(words) for words in texts if len(words) >= FEWEST_WORDS_COPIED)


def note_copies(work: Sequence[tuple[Entrant, Scored]]) -> None:
    """Each student who has the same work as another is told the other's name."""
    owners: dict[object, dict[int, str]] = {}
    for place, (entrant, scored) in enumerate(work):
        for each in _prints(scored):
            owners.setdefault(each, {})[place] = entrant.label
    for place, (entrant, scored) in enumerate(work):
        for each in _prints(scored):
            if len(sharing := owners[each]) > 1:
                first = (label for other, label in sharing.items() if other != place)
                names = [label for label, _ in zip(first, range(MOST_NAMED), strict=False)]
                more = f" and {len(sharing) - 1 - len(names)} more" if len(sharing) - 1 > len(names) else ""
                what = "written answer" if isinstance(each, str) else "work"
                entrant.notes.append(f"The same {what} as {'; '.join(names)}{more}.")
                break


def note_typed_id(entrant: Entrant, scored: Scored, roster: Roster) -> None:
    typed = scored.received.hand_in.student
    owners = roster.called(typed)
    if entrant.student not in owners and not is_on_paper(scored.received):
        whose = (
            f"which is {owners[0].label}'s" if len(owners) == 1 else "which the roster does not have for them"
        )
        entrant.notes.append(f"Typed {quoted(typed)}, {whose}. Marked on that paper.")


def unused_extensions(deadlines: Deadlines, entrants: Sequence[Entrant]) -> Iterator[str]:
    """A caution for each extension that reached nobody, as a misspelt id would not."""
    names = (
        name
        for entrant in (entrants if deadlines.named else ())
        for name in (
            entrant.student.names if entrant.student else (each.hand_in.student for each in entrant.received)
        )
    )
    known = set(map(code_for, names))
    unused = (name for code, name in deadlines.named.items() if code not in known)
    yield from (f"The extension for {quoted(name)} matches no student." for name in unused)
