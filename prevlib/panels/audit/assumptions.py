"""The boxes in which a learner says "I meant it"."""

from collections.abc import Collection

import ipywidgets

from prevlib.audit.doubts.settling import LABELS, Assumption
from prevlib.panels.audit.layout import point_to, show_if
from prevlib.panels.kit.controls import Control, Switch
from prevlib.panels.kit.panel import styled


class AssumptionBoxes(Control):
    """A box is on view only while it would settle a doubt, or is ticked."""

    def __init__(self) -> None:
        self._switches = {each: Switch(LABELS[each]) for each in Assumption}
        self.widget = styled(ipywidgets.VBox([each.widget for each in self._switches.values()]), "pv-source")
        self._setting = False
        for switch in self._switches.values():
            switch.changed = lambda: None if self._setting else self.changed()
        self.offer(())

    @property
    def value(self) -> frozenset[Assumption]:
        return frozenset(each for each, switch in self._switches.items() if switch.value)

    def set(self, value: Collection[Assumption]) -> None:
        self._setting = True
        for each, switch in self._switches.items():
            switch.set(each in value)
        self._setting = False

    def offer(self, options: Collection[str]) -> None:
        """Show the boxes for these options."""
        for each, switch in self._switches.items():
            show_if(switch.value or each in options, switch.widget)
            point_to(each in options, switch.widget)
        show_if(bool(self.value or self._switches.keys() & options), self.widget)
