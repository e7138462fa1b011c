"""The desk's frame: its list of assignments, its four steps, and the files that come and go."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from time import monotonic

from markupsafe import Markup

from prevlib.classroom import desk_files
from prevlib.classroom.assignment import editing
from prevlib.classroom.desk_week import DeskWeek
from prevlib.classroom.gradebook.cabinet import current_cabinet
from prevlib.core.errors import InputError, quoted
from prevlib.panels.desk.collecting import CollectStep
from prevlib.panels.desk.dropping import Drop
from prevlib.panels.desk.giving import GiveStep
from prevlib.panels.desk.marking import MarkStep
from prevlib.panels.desk.releasing import ReleaseStep
from prevlib.panels.desk.setting import SetStep
from prevlib.panels.desk.step import DeskStep, Messages, Workspace, sentence
from prevlib.panels.kit.page import listen
from prevlib.panels.kit.panel import Panel, styled
from prevlib.panels.kit.screen import Screen
from prevlib.panels.kit.transfer import LARGEST_UPLOAD
from prevlib.pictures.markup import render
from prevlib.record.edition import current_edition
from prevlib.record.events import new_id
from prevlib.record.store import StoreError
from prevlib.tables.files import File

STEPS = ("set", "collect", "mark", "release")
SECONDS_BETWEEN_PROGRESS = 0.15


class Desk(Panel):
    """A tutor's whole week: set an assignment, collect the hand-ins, mark the writing, release the marks."""

    def __init__(self) -> None:
        self.cabinet, self.messages = current_cabinet(), Messages()
        self.week: DeskWeek | None = None
        self._weeks: dict[str, DeskWeek] = {}
        self._steps: dict[str, DeskStep] = {}
        self._step, self._erasing, self._progress_shown = STEPS[0], "", 0.0
        self._screen = Screen(self._act, self._take)
        super().__init__(self._screen.widget)
        listen(styled(self.widget, "pv-desk"), "ticks", self._tick)
        self._draw()

    def weeks(self) -> list[DeskWeek]:
        """Every assignment here, the last changed first. One that cannot be read is reported."""
        stored = self.cabinet.stored()
        self._weeks = {key: week for key, week in self._weeks.items() if key in stored}
        for key in stored:
            try:
                if key not in self._weeks:
                    self._weeks[key] = DeskWeek(self.cabinet, key)
                self._weeks[key].book.refresh()
            except StoreError as error:
                self.messages.refuse(error)
        weeks = (week for week in self._weeks.values() if week.book.revision)
        return sorted(weeks, key=lambda week: -week.book.last_changed)

    def new_week(self) -> DeskWeek:
        """Nothing is stored until it is written to."""
        return DeskWeek(self.cabinet, new_id()[:12])

    def open(self, week: DeskWeek) -> None:
        if week is not self.week:
            self.week = self._weeks[week.key] = week
            marks = partial(week.marks, self._show_progress)
            workspace = Workspace(week, self.messages, self._screen.download, marks)
            self.set, self.collect, self.mark = (
                SetStep(workspace),
                CollectStep(workspace),
                MarkStep(workspace),
            )
            self._steps = {"set": self.set, "collect": self.collect, "mark": self.mark}
            self._steps |= {"give": GiveStep(workspace, self.set), "release": ReleaseStep(workspace)}

    def on_step(self, target: str) -> None:
        if target in self._steps:
            self._step = target
            self._steps[target].enter()

    def on_next_step(self) -> None:
        """Turn to whichever step has work waiting."""
        assert self.week
        step = "collect" if self.week.is_given_out else "set"
        with suppress(InputError):
            if self.week.has_hand_ins:
                marks = self.mark.workspace.marks()
                step = "mark" if self.mark.waiting() else "collect" if marks.to_settle else "release"
        self.on_step(step)

    def on_show_work(self, target: str) -> None:
        self.on_step("mark")
        self.mark.turn_to(target)

    def on_open(self, target: str) -> None:
        for week in self.weeks():
            if week.key == target:
                self.open(week)
                self.on_next_step()

    def on_home(self) -> None:
        self.week, self._steps, self._erasing = None, {}, ""

    def _begin(self, source: str) -> None:
        week = self.new_week()
        week.write(source)
        self.open(week)
        self.on_step("set")

    def _unused_title(self, pattern: str) -> str:
        titles = {week.book.title for week in self.weeks()}
        return next(title for number in count(1) if (title := f"{pattern} {number}") not in titles)

    def on_new(self, timezone: str = "") -> None:
        self._begin(editing.new_file(self._unused_title("Assignment"), timezone))

    def on_reuse(self, target: str) -> None:
        """The same questions, without the dates and extensions."""
        week = self._weeks[target]
        self._begin(editing.reused(week.source, self._unused_title(f"{week.book.title[:150]}, copy")))

    def on_ask_to_erase(self, target: str) -> None:
        self._erasing = target

    def on_erase(self, target: str) -> None:
        if week := self._weeks.get(target):
            self.cabinet.erase(target)
            self.messages.say(f"{quoted(week.book.title, 80)} is erased from here.")

    def on_save(self, target: str) -> None:
        name, contents = self._weeks[target].copy()
        self._screen.download(name, contents)
        self.messages.say(f"Look for {name} in your downloads. It holds the keys, so keep it from students.")

    def on_too_large(self, size: str, files: str) -> None:
        raise InputError(
            f"Nothing was taken in. That is {int(size) / 10**6:,.1f} MB in {int(files):,} "
            f"file{'s' * (files != '1')}, and the desk takes {LARGEST_UPLOAD // 10**6} MB and "
            f"{desk_files.MOST_FILES:,} files at a time. {desk_files.USE_THE_COMMAND}"
        )

    def on_unreadable(self) -> None:
        raise InputError("The browser could not read that. Save it on this computer first, and try again.")

    def _catch_up(self) -> None:
        """Another tab may have added to the gradebook, or erased it."""
        if self.week and self.week.key not in self.cabinet.stored():
            title = quoted(self.week.book.title, 80)
            self.on_home()
            raise InputError(f"{title} was erased in another window.")
        if self.week:
            self.week.book.refresh()

    def _respond(self, action: Callable[[], object], place: str = "") -> None:
        self.messages.clear()
        try:
            self._catch_up()
            action()
        except InputError as error:
            self.messages.refuse(error, place)
        except Exception as error:
            # A widget's error goes only to a log, and the tutor would take the act for done.
            self.messages.refuse(f"that was not done, because prevlib failed ({quoted(repr(error), 200)}).")
            raise
        finally:
            self._draw()

    def _act(self, act: str, fields: Mapping[str, str]) -> None:
        step, _, name = act.rpartition(".")
        # A second click may arrive after the assignment has closed.
        if owner := self._steps.get(step) if step else self:
            self._respond(
                partial(getattr(owner, f"on_{name}"), **fields), f"{act}/{fields.get('target', '')}"
            )

    def _take(self, files: Sequence[File]) -> None:
        self._respond(Drop(self, files).take)

    def _tick(self, _: object) -> None:
        if self.week:
            try:
                self._catch_up()
            except InputError as error:
                self.messages.clear()
                self.messages.refuse(error)
                self._draw()
            if self._state() != self._drawn:
                self._draw()

    def _state(self) -> tuple[int, bool]:
        """How far the gradebook has come, and whether it is being stored. A browser says so a moment late."""
        if not self.week:
            return 0, True
        with suppress(StoreError):
            self.week.book.store.check()
            return self.week.book.revision, True
        return self.week.book.revision, False

    def _show_progress(self, done: int, total: int) -> None:
        if monotonic() > self._progress_shown + SECONDS_BETWEEN_PROGRESS:
            self._show(render("desk/progress.html", done=done, total=total))
            self._progress_shown = monotonic()

    def _draw(self) -> None:
        if not self.week:
            body = render("desk/home.html", weeks=self.weeks(), erasing=self._erasing, at=self.messages.at)
        else:
            try:
                body = self._steps[self._step].markup()
            except InputError as error:
                body = render("desk/stopped.html", cause=sentence(error), step=self._step)
        self._show(body)

    def _show(self, body: Markup) -> None:
        self._drawn = self._state()
        self._screen.show(
            render(
                "desk/desk.html",
                week=self.week,
                steps=STEPS,
                step=self._step,
                body=body,
                messages=self.messages.rest(),
                edition=current_edition().name.lower(),
                is_kept=self._drawn[1],
                most_bytes=LARGEST_UPLOAD,
                most_files=desk_files.MOST_FILES,
            )
        )

    def still(self) -> Markup:
        return Markup("<p>{}</p>").format(repr(self))

    def __repr__(self) -> str:
        # A saved notebook keeps this, so it says nothing of any class.
        return "Set an assignment, collect the hand-ins, mark the writing, and release the marks."
