"""Bringing a file to the audit panel, and choosing its columns."""

from collections.abc import Callable, Collection, Sequence

import ipywidgets

from prevlib.audit.doubts.settling import LABELS, Assumption
from prevlib.audit.reading.from_table import Request, coded_alike, labels_of, read_predictions
from prevlib.audit.roles import OPTIONAL_ROLES, ColumnRoles
from prevlib.core.errors import InputError, quoted
from prevlib.panels.audit.layout import grid, point_to, show_if
from prevlib.panels.audit.sources import Source, Supply
from prevlib.panels.kit.controls import Control, Options, Switch
from prevlib.panels.kit.panel import button, canvas, row
from prevlib.panels.kit.transfer import LARGEST_UPLOAD, upload_button
from prevlib.record.browser import IN_BROWSER
from prevlib.tables.files import File
from prevlib.tables.opening import tables_in
from prevlib.tables.pivots.long_form import long_form
from prevlib.tables.source_table import SourceTable


class _List:
    """A dropdown that starts with nothing chosen, so that nothing is guessed."""

    def __init__(self, label: str, chosen: Callable[[], None], blank: str = "Choose…") -> None:
        self.widget, self._filling, self._blank = ipywidgets.Dropdown(description=label), False, blank
        self.widget.observe(lambda _: None if self._filling else chosen(), "value")

    def offer(self, names: Sequence[str]) -> None:
        self._filling = True
        self.widget.options = [(self._blank, ""), *((name, name) for name in dict.fromkeys(names) if name)]
        self.widget.index, self.widget.disabled = 0, not names
        self._filling = False

    @property
    def value(self) -> str | None:
        chosen: str | None = self.widget.value
        return chosen or None


class _FromFile(Source):
    """A file, and lists to choose from. It is read when a choice changes, and at no other time."""

    def __init__(self, opener: ipywidgets.Widget, request: str) -> None:
        self._supply: Supply | InputError = request
        self._table: SourceTable | None = None
        self._openings, self._blanks_missing = 0, False
        # The further columns that a doubt has brought into view.
        self._offered: set[str] = set()
        self._sheet = _List("Sheet", lambda: self._from(self._list_columns))
        self._truth = _List(LABELS["truth"], lambda: self._from(self._list_labels))
        self._positive = _List("Positive class", lambda: self._from(self._read))
        self._output = _List(LABELS["score"], lambda: self._from(self._list_predictions))
        self._kind = Options("The output is", {"scores": "score", "predicted classes": "predicted"}, "score")
        self._kind.changed = lambda: self._from(self._list_predictions)
        self._flag = _List(LABELS["predicted_positive"], lambda: self._from(self._read))
        self._more = Switch("More columns: counts, weights, a second model or segments")
        self._more.changed = lambda: self._from(self._read)
        self._further = {
            role: _List(LABELS[role], lambda: self._from(self._read), "None") for role in OPTIONAL_ROLES
        }
        lists: tuple[_List | Control, ...] = (
            self._sheet,
            self._truth,
            self._positive,
            self._output,
            self._kind,
            self._flag,
            self._more,
        )
        self._lists = grid(
            *(each.widget for each in lists), *(each.widget for each in self._further.values())
        )
        self._status = canvas("", "pv-live")
        self.widget = ipywidgets.VBox([opener, self._lists, self._status])
        show_if(False, self._lists)

    @property
    def value(self) -> Supply:
        if isinstance(self._supply, InputError):
            raise self._supply
        return self._supply

    @property
    def subject(self) -> object:
        return self._openings, self._truth.value, self._positive.value, self._output.value

    def assume(self, assumed: Collection[Assumption]) -> None:
        if self._blanks_missing != (wanted := Assumption.BLANKS_MISSING in assumed):
            self._blanks_missing = wanted
            self._take(self._read)

    def offer(self, options: Collection[str]) -> None:
        self._offered |= self._further.keys() & options
        for role, each in self._further.items():
            show_if(self._in_view(role), each.widget)
            point_to(role in options, each.widget)

    def _in_view(self, role: str) -> bool:
        return self._more.value or role in self._offered

    def open(self, file: File | str) -> None:
        """Start again on an uploaded file, or on the one at a path."""
        self._from(lambda: self._list_sheets(file))

    def _from(self, step: Callable[[], Supply]) -> None:
        self._take(step)
        self.changed()

    def _take(self, step: Callable[[], Supply]) -> None:
        """Take this step and those that follow from it, and keep the outcome."""
        self._status.value = "Reading…"
        try:
            self._supply = step()
        except InputError as problem:
            self._supply = problem
        except OSError as error:
            self._supply = InputError(f"The file can no longer be read: {error.strerror}.")
        self._status.value = ""
        show_if(not self._flag.widget.disabled, self._flag.widget)
        self._further["versus"].widget.disabled = self._kind.value != "score"

    def _progress(self, share: float) -> None:
        self._status.value = f"Reading… {share:.0%}"

    def _list_sheets(self, file: File | str) -> Supply:
        show_if(False, self._lists)
        self._table = None
        self._sheets = tables_in(File.at(file) if isinstance(file, str) else file)
        self._sheet.offer(list(self._sheets))
        show_if(len(self._sheets) > 1, self._sheet.widget)
        show_if(True, self._lists)
        return self._list_columns()

    def _list_columns(self) -> Supply:
        title = self._sheet.value if len(self._sheets) > 1 else next(iter(self._sheets))
        self._table, self._offered = long_form(self._sheets[title]) if title else None, set()
        self._openings += 1
        for columns in (self._truth, self._output, *self._further.values()):
            columns.offer(self._table.columns if self._table else [])
        return self._list_labels()

    def _list_labels(self) -> Supply:
        self._labels: list[str] = []
        self._positive.offer([])
        self._flag.offer([])
        if self._table and self._truth.value:
            self._labels = labels_of(self._table, self._truth.value, self._progress)
            self._positive.offer(self._labels)
        return self._list_predictions()

    def _list_predictions(self) -> Supply:
        self._flag.offer([])
        if self._table and self._labels and self._output.value and self._kind.value == "predicted":
            predicted = labels_of(self._table, self._output.value, self._progress)
            self._flag.offer([] if coded_alike(self._labels, predicted) else predicted)
        return self._read()

    def _read(self) -> Supply:
        table, truth = self._table, self._truth.value
        positive, output = self._positive.value, self._output.value
        if not table:
            return "Choose the sheet that holds the predictions."
        if not truth:
            return f"{table.name} is open. For the actual classes, choose the column of what really happened."
        if self._positive.widget.disabled:
            return f"Column {quoted(truth)} does not hold two classes: choose another for the actual classes."
        if not positive:
            return "Choose the positive class: the one that the model is meant to find."
        if not output:
            return "Choose the column of the model's output, and say whether it is scores or classes."
        if not (self._flag.widget.disabled or self._flag.value):
            return f"{quoted(output)} has other labels than {quoted(truth)}: choose the positive prediction."
        further = {role: each.value for role, each in self._further.items() if self._in_view(role)}
        if self._kind.value != "score":
            further.pop("versus", None)
        columns = ColumnRoles(truth, **{self._kind.value: output}, **further)
        assumed = [Assumption.BLANKS_MISSING] if self._blanks_missing else []
        return read_predictions(table, Request(columns, positive, self._flag.value, assumed), self._progress)


class Upload(_FromFile):
    """A file sent from the browser."""

    def __init__(self) -> None:
        advice = "Press “Show JupyterLab”, drag it into the list of files, and choose “File by path”."
        if IN_BROWSER:
            advice = "Keep only the two columns that you need, or install the workbook for larger files."
        opener = upload_button("Choose a file", lambda content, name: self.open(File(name, content)), advice)
        super().__init__(opener, f"Choose a CSV, text or Excel file of up to {LARGEST_UPLOAD // 10**6} MB.")


class ByPath(_FromFile):
    """A file on the machine where the notebook runs."""

    def __init__(self) -> None:
        self._path = ipywidgets.Text(
            description="Path", placeholder="predictions.csv", continuous_update=False
        )
        self._path.observe(lambda _: self._open_typed(), "value")
        request = "Type the name of a file that is beside this notebook, or the full path of any other."
        super().__init__(row(self._path, button("Open", self._open_typed, "pv-main")), request)

    def _open_typed(self) -> None:
        self.open(self._path.value)
