"""What a tutor should know about whose work is whose. No note costs a mark."""

from collections.abc import Iterator, Sequence
from itertools import islice

from prevlib.classroom.assignment.student_names import student_key
from prevlib.classroom.gradebook.collecting import Entrant, is_on_paper
from prevlib.classroom.gradebook.scoring import StudentScore
from prevlib.classroom.platforms.roster import Roster
from prevlib.core.errors import quoted

# An answer this long does not match another's word for word by chance.
FEWEST_WORDS_COPIED = 20
MOST_NAMED = 5


def _signatures(score: StudentScore) -> Iterator[object]:
    """What two copies of one piece of work have in common."""
    hand_in = score.received.hand_in
    answers = [sorted(response.answers.items()) for response in hand_in.responses]
    if any(answers) and not is_on_paper(score.received):
        yield student_key(hand_in.student), str(answers)
    texts = (text.lower().split() for response in hand_in.responses for text in response.answers.values())
    yield from (" ".join(words) for words in texts if len(words) >= FEWEST_WORDS_COPIED)


def note_copies(work: Sequence[tuple[Entrant, StudentScore]]) -> None:
    """Each student who has the same work as another is told the other's name. A group's work is one."""
    signatures = [list(_signatures(score)) for _, score in work]
    owners: dict[object, dict[str, str]] = {}
    for (entrant, score), own in zip(work, signatures, strict=True):
        for each in own:
            owners.setdefault(each, {})[score.received.id] = entrant.label
    for (entrant, score), own in zip(work, signatures, strict=True):
        for each in own:
            if len(sharing := owners[each]) > 1:
                others = (label for id, label in sharing.items() if id != score.received.id)
                names = list(islice(others, MOST_NAMED))
                more = f" and {len(sharing) - 1 - len(names)} more" if len(sharing) - 1 > len(names) else ""
                what = "written answer" if isinstance(each, str) else "work"
                entrant.notes.append(f"The same {what} as {'; '.join(names)}{more}.")
                break


def note_typed_id(entrant: Entrant, score: StudentScore, roster: Roster) -> None:
    typed = score.received.hand_in.student
    owners = roster.called(typed)
    if entrant.student not in owners and not is_on_paper(score.received):
        whose = (
            f"which is {owners[0].label}'s" if len(owners) == 1 else "which the roster does not have for them"
        )
        entrant.notes.append(f"Typed {quoted(typed)}, {whose}. Marked on that paper.")
