"""Step 1: choosing and writing the questions. Every change is an edit of the tutor's TOML file."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from markupsafe import Markup

from prevlib.classroom.assignment import editing
from prevlib.classroom.assignment.assignment import VARIANTS, Assignment
from prevlib.classroom.assignment.editing import FileSection
from prevlib.classroom.assignment.students_copy import names_with_own_copies
from prevlib.classroom.assignment.toml_values import spelled
from prevlib.classroom.assignment.tutors_file import FileFault
from prevlib.classroom.gradebook import editions, intake
from prevlib.core.errors import InputError
from prevlib.exercises import CATALOGUE, OBJECTIVES
from prevlib.panels.desk import bank
from prevlib.panels.desk.step import DeskStep, Workspace, sentence

# How many variants are checked at each change. All of them are checked when the assignment is given out.
VARIANTS_CHECKED = 8


class ShownFault(NamedTuple):
    text: str
    line: int | None = None


class Reading(NamedTuple):
    """What one state of the file gives. A question that fails its checks can still be shown."""

    source: str
    assignment: Assignment | None
    fault: ShownFault | None


class FormEntry(NamedTuple):
    """A section of the file as the form shows it. `place` is among all the sections."""

    place: int
    settings: dict[str, object]
    fault: str

    @property
    def is_own(self) -> bool:
        return not {*bank.SORTS, "objective"} & self.settings.keys() or "text" in self.settings

    @property
    def title(self) -> str:
        if self.is_own:
            return str(self.settings.get("title", "Your own question"))
        if objective := OBJECTIVES.get(spelled(self.settings.get("objective"))):
            return objective.title
        name = str(next((self.settings[each] for each in bank.SORTS if each in self.settings), ""))
        listing = CATALOGUE.listings.get(CATALOGUE.current(spelled(name)))
        return listing.title if listing else name

    @property
    def sort(self) -> str:
        sorts = (label for setting, label in bank.SORTS.items() if setting in self.settings)
        return "Your own" if self.is_own else next(sorts, "One that tests this objective")

    @property
    def due(self) -> tuple[str, str]:
        """The day and the time, for two boxes."""
        due = str(self.settings.get("due", ""))
        return due[:10], due[11:16]


@dataclass
class Editor:
    """Some of the file is open as text. What lies before and after it is left as it was."""

    before: str
    text: str
    after: str
    specimen: Markup = Markup()  # noqa: RUF009

    @property
    def source(self) -> str:
        return self.before + (self.text.rstrip() + "\n\n" if self.after else self.text) + self.after


class SetStep(DeskStep):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._offers = bank.offers_by_lesson()
        self._lesson = next(iter(self._offers))
        self._offer: bank.Offer | None = None
        self._editor: Editor | None = None
        self._previewed, self._draws = 0, 0
        self._earlier: list[str] = []
        self._last_reading = Reading("", None, None)

    def enter(self) -> None:
        self._offer = self._editor = None

    @property
    def _sections(self) -> list[FileSection]:
        return editing.sections_of(self.week.source)

    def write(self, source: str) -> None:
        """Change the file in a way that can be undone."""
        before = self.week.source
        self.week.write(source)
        self._earlier += [before] * (before != source)

    def on_undo(self) -> None:
        if self._earlier:
            self.week.write(self._earlier.pop())

    def on_keep(self, target: str) -> None:
        """One of two states of the file that were merged."""
        for source in self.week.book.values(editions.FILE)[int(target) :][:1]:
            self.write(source)

    def show_refusal(self, fault: FileFault) -> None:
        """A fault that only the checking of every variant has found."""
        self._last_reading = self._reading()._replace(fault=ShownFault(sentence(fault.cause), fault.line))

    def _reading(self) -> Reading:
        if self._last_reading.source != self.week.source:
            assignment, fault = None, None
            try:
                dealt = assignment = editions.as_dealt(self.week.book, self.week.assignment())
                editions.check_questions(
                    dealt, "", lambda place: [dealt.variant(place, each) for each in range(VARIANTS_CHECKED)]
                )
            except FileFault as error:
                fault = ShownFault(sentence(error.cause), error.line)
            except InputError as error:
                fault = ShownFault(sentence(error))
            self._last_reading = Reading(self.week.source, assignment, fault)
        return self._last_reading

    def _specimen(self, number: int) -> Markup:
        """Of the question in that entry, counted from 1."""
        with suppress(InputError):
            if assignment := self._reading().assignment:
                for place, slot in enumerate(assignment.slots):
                    if slot.entry == number:
                        return bank.specimen(assignment.variant(place, self._draws % VARIANTS))
        return Markup()

    def on_redraw(self) -> None:
        self._draws += 1

    def _change(self, place: int, values: dict[str, str]) -> None:
        sections = self._sections
        if place < len(sections):
            sections[place] = sections[place].changed(values)
            self.write(editing.joined(sections))

    def on_change(self, target: str, value: str) -> None:
        place, name = target.split()
        if name in ("day", "time"):
            day, time = FormEntry(0, self._sections[int(place)].settings, "").due
            day, time = (value, time) if name == "day" else (day, value)
            name, value = "due", day and f"{day} {time}"
        self._change(int(place), {name: value})

    def _insert(self, section: FileSection) -> int:
        """Questions go before the extensions."""
        sections = self._sections
        place = max(at for at, each in enumerate(sections) if each.kind in ("top", "questions", section.kind))
        self.write(editing.joined([*sections[: place + 1], section, *sections[place + 1 :]]))
        return place + 1

    def on_extend(self, student: str, day: str, time: str, minutes: str) -> None:
        if not student.strip() or not (day or minutes.strip()):
            raise InputError("Name the student, and give a later date, more minutes or both.")
        values = {"student": student, "due": day and f"{day} {time}", "minutes": minutes}
        self._insert(editing.new_entry("extensions", values))

    def on_remove(self, target: str) -> None:
        self._previewed = 0
        self.write(editing.joined([each for at, each in enumerate(self._sections) if at != int(target)]))

    def on_swap(self, target: str) -> None:
        sections, (first, second) = self._sections, map(int, target.split())
        sections[first], sections[second], self._previewed = sections[second], sections[first], 0
        self.write(editing.joined(sections))

    def on_preview(self, target: str) -> None:
        self._previewed = 0 if self._previewed == int(target) else int(target)

    def on_bank(self, value: str = "") -> None:
        self._lesson = value or self._lesson
        self._offer = self._offers[self._lesson][0]

    def on_look(self, target: str) -> None:
        self._offer = next((each for each in self._offers[self._lesson] if each.id == target), self._offer)

    def on_add(self, target: str) -> None:
        self.on_look(target)
        if self._offer:
            points = str(CATALOGUE.question(self._offer.id).marks)
            self._insert(editing.new_entry("questions", self._offer.entry | {"points": points}))

    def on_own(self) -> None:
        self.on_edit(str(self._insert(FileSection("questions", editing.OWN_QUESTION))))

    def on_edit(self, target: str = "") -> None:
        """Open one entry as text, or the whole file."""
        texts = [section.text for section in self._sections]
        self._earlier.append(self.week.source)
        if target:
            place = int(target)
            self._editor = Editor("".join(texts[:place]), texts[place], "".join(texts[place + 1 :]))
        else:
            self._editor = Editor("", "".join(texts), "")
        self.week.write(self._editor.source)

    def on_type(self, value: str) -> None:
        if self._editor:
            self._editor.text = value
            self.week.write(self._editor.source)

    def on_add_part(self, target: str) -> None:
        if self._editor:
            self.on_type(f"{self._editor.text.rstrip()}\n\n[[questions.ask]]\n{editing.OWN_PARTS[target]}\n")

    def on_done(self) -> None:
        self.enter()

    def on_save(self) -> None:
        self.workspace.download(self.week.file_name, self.week.source.encode())

    def _editor_markup(self, editor: Editor) -> Markup:
        number = sum(section.kind == "questions" for section in editing.sections_of(editor.before)) + 1
        is_whole = not editor.before
        # While there is a fault, the last specimen stays in sight.
        editor.specimen = Markup() if is_whole else self._specimen(number) or editor.specimen
        return self.workspace.render(
            "editor",
            editor=editor,
            is_whole=is_whole,
            first_line=editor.before.count("\n") + 1,
            fault=self._reading().fault,
            parts=editing.OWN_PARTS,
        )

    def _bank_markup(self, offer: bank.Offer) -> Markup:
        added = [each.settings for each in self._sections if each.kind == "questions"]
        offers = self._offers[self._lesson]
        return self.workspace.render(
            "bank",
            lessons=self._offers,
            lesson=self._lesson,
            sorts=bank.SORTS,
            offer=offer,
            uses={each.id: sum(each.entry.items() <= entry.items() for entry in added) for each in offers},
            questions=len(added),
            specimen=bank.specimen(CATALOGUE.question(offer.id, self._draws)),
        )

    def _form_markup(self) -> Markup:
        sections, reading = self._sections, self._reading()
        fault, at_fault, setting = reading.fault, 0, ""
        if fault and fault.text.startswith("It has no questions"):  # The form makes that plain.
            fault = None
        if fault and fault.line:
            starts = accumulate((section.text.count("\n") for section in sections[:-1]), initial=1)
            at_fault = sum(start <= fault.line for start in starts) - 1
            setting = spelled(self.week.source.splitlines()[fault.line - 1].partition("=")[0])
        entries: dict[str, list[FormEntry]] = {"top": [], "questions": [], "extensions": []}
        for place, section in enumerate(sections):
            text = fault.text if fault and place == at_fault else ""
            entries[section.kind].append(FormEntry(place, section.settings, text))
        places = [entry.place for entry in entries["questions"]]
        return self.workspace.render(
            "set",
            top=entries["top"][0],
            questions=entries["questions"],
            extensions=entries["extensions"],
            setting_at_fault=setting.replace("-", "_"),
            assignment=reading.assignment,
            has_fault=bool(reading.fault),
            previewed=self._previewed,
            specimen=self._specimen(places.index(self._previewed) + 1) if self._previewed in places else "",
            roster=intake.roster_of(self.week.book),
            own_copies=names_with_own_copies(reading.assignment) if reading.assignment else [],
            can_undo=bool(self._earlier),
        )

    def markup(self) -> Markup:
        if len(sources := self.week.book.values(editions.FILE)) > 1:
            self._last_reading = Reading("", None, None)
            files = [source.splitlines() for source in sources]
            return self.workspace.render("two_files", files=files, common=set(files[0]).intersection(*files))
        if self._editor and self._editor.source != self.week.source:  # Another tab has changed the file.
            self._editor = None
        if self._editor:
            return self._editor_markup(self._editor)
        return self._bank_markup(self._offer) if self._offer else self._form_markup()
