"""What the panels are timed against: the usual way to build one, and the least that a widget can do."""

import ipywidgets
import matplotlib.pyplot as plt
import numpy as np


def floor():
    """One number in an HTML widget."""
    slider, number = ipywidgets.IntSlider(50, readout=False), ipywidgets.HTML("50")
    slider.observe(lambda change: setattr(number, "value", str(change.new)), "value")
    return ipywidgets.VBox([slider, number.add_class("pv-canvas")]).add_class("floor")


def _icons_curve_and_table(per_thousand):
    positives, negatives = per_thousand, 1000 - per_thousand
    cells = [0.75 * positives, 0.25 * positives, 0.1 * negatives, 0.9 * negatives]
    _, (icons, curve, table) = plt.subplots(1, 3, figsize=(9.6, 3.2))
    places = np.arange(1000)
    icons.scatter(places % 40, -(places // 40), s=12, c=np.searchsorted(np.cumsum(cells), places))
    prevalences = np.logspace(-6, 0, 50)
    curve.semilogx(prevalences, 0.75 * prevalences / (0.75 * prevalences + 0.1 * (1 - prevalences)))
    curve.axvline(per_thousand / 1000)
    table.table(np.round(cells, 1).reshape(2, 2), loc="center")
    icons.axis("off")
    table.axis("off")
    plt.show()


def with_interact():
    """Icons, a curve and a table, drawn by pyplot under `interact`."""
    slider = ipywidgets.IntSlider(40, min=1, max=200)
    return ipywidgets.interactive(_icons_curve_and_table, per_thousand=slider).add_class("interact")
