"""Step 3: one part across the class, an answer at a time."""

from functools import cache

from markupsafe import Markup

from prevlib.classroom.gradebook.hand_marking import Markable, comments_on, markables_by_part
from prevlib.panels.desk.step import DeskStep, Workspace

COMMENTS_OFFERED = 12


class MarkStep(DeskStep):
    """Keys act on whichever answer is in hand, so they can be pressed faster than the page is drawn.

    Typing names the answer that it is for, since it may arrive after a move.
    """

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._parts: dict[str, list[Markable]] = {}
        self._part, self._place = "", 0
        self._shows_names = self._is_stale = False
        self._tally = cache(self._count)

    def enter(self) -> None:
        self._is_stale = True

    def _load(self) -> None:
        """The list is made on coming to this step, so that marking never waits for a grading."""
        if self._is_stale or not self._parts:
            self._parts, self._is_stale = markables_by_part(self.workspace.marks()), False
            self._tally.cache_clear()
            waiting = (name for name, own in self._parts.items() if any(each.is_waiting for each in own))
            self.on_part(
                next(waiting, self._part if self._part in self._parts else next(iter(self._parts), ""))
            )

    def waiting(self) -> bool:
        self.enter()
        self._load()
        return any(each.is_waiting for own in self._parts.values() for each in own)

    @property
    def _answers(self) -> list[Markable]:
        return self._parts.get(self._part, [])

    @property
    def _answer(self) -> Markable | None:
        """None past the last."""
        return next(iter(self._answers[self._place :]), None)

    def _at(self, slot: str) -> list[Markable]:
        return [each for own in self._parts.values() for each in own if each.slot == slot]

    def on_part(self, target: str) -> None:
        """While names are shown, the student in hand stays in hand."""
        students = self._answer.students if self._shows_names and self._answer else None
        self._part = target
        same = [place for place, each in enumerate(self._answers) if each.students == students]
        waiting = (place for place, each in enumerate(self._answers) if each.is_waiting)
        self._place = same[0] if same else next(waiting, 0)

    def turn_to(self, who: str) -> None:
        """A part, or a student's work at the first part that waits."""
        self._load()
        if who in self._parts:
            self.on_part(who)
        theirs = [
            (not each.is_waiting, name != self._part, name, place)
            for name, own in self._parts.items()
            for place, each in enumerate(own)
            if who in each.students
        ]
        if theirs:
            self._part, self._place = min(theirs)[2:]
            self._shows_names = True

    def on_go(self, value: str) -> None:
        self._place = int(value)

    def on_names(self, value: str) -> None:
        self._shows_names = bool(value)

    def on_next(self) -> None:
        self._place = min(self._place + 1, len(self._answers))

    def on_previous(self) -> None:
        self._place = max(self._place - 1, 0)

    def on_unmarked(self) -> None:
        """The next answer that waits, in this part or another."""
        every = [(name, place) for name, own in self._parts.items() for place in range(len(own))]
        here = every.index((self._part, min(self._place, len(self._answers) - 1))) + 1
        waiting = (each for each in every[here:] + every[:here] if self._parts[each[0]][each[1]].is_waiting)
        self._part, self._place = next(waiting, (self._part, len(self._answers)))

    def on_tick(self, target: str) -> None:
        """One point of the rubric, "all" or "none"."""
        if (answer := self._answer) and answer.rubric:
            whole = {"all": set(range(len(answer.rubric))), "none": set()}
            answer.tick(whole[target] if target in whole else answer.ticks ^ {int(target)})

    def on_comment(self, target: str, value: str) -> None:
        for answer in self._at(target):
            answer.comment(value)

    def on_reuse(self, target: str) -> None:
        if (answer := self._answer) and target not in answer.subscore.comment:
            answer.comment(f"{answer.subscore.comment} {target}")

    def on_give(self, target: str, mark: str, reason: str | None = None) -> None:
        for answer in self._at(target):
            answer.give(mark, answer.subscore.comment if reason is None else reason)

    def on_clear(self, target: str) -> None:
        for answer in self._at(target):
            answer.clear()

    def _count(self, part: str, revision: int) -> tuple[dict[str, int], list[str]]:
        """How many answers wait in each part, and the comments on this one. Moving on changes neither."""
        self._tally.cache_clear()
        waiting = {name: sum(each.is_waiting for each in own) for name, own in self._parts.items()}
        return waiting, comments_on(self._parts[part])

    def markup(self) -> Markup:
        if self.week.has_hand_ins:
            self._load()
        if not self._parts:
            return self.workspace.render("nothing_yet", step="mark")
        waiting, comments = self._tally(self._part, self.week.book.revision)
        return self.workspace.render(
            "mark",
            parts=self._parts,
            part=self._part,
            waiting=waiting,
            place=self._place,
            answers=self._answers,
            answer=self._answer,
            shows_names=self._shows_names,
            names=sorted(("; ".join(each.students), at) for at, each in enumerate(self._answers))
            if self._shows_names
            else [],
            comments=comments[:COMMENTS_OFFERED],
        )
