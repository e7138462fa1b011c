"""A population drawn as icons, and as a frequency tree."""

from fractions import Fraction

from markupsafe import Markup

from prevlib.core.matrix import ConfusionMatrix
from prevlib.core.values import Count, round_half_up
from prevlib.pictures.counts.table import cells_in_words, roles
from prevlib.pictures.markup import render

MOST_ICONS = 1000
ICONS_ACROSS = 40
ICON_PITCH = 8.5
# In this order the actual positives sit together, and so do the flagged.
_ORDER = ("fn", "tp", "fp", "tn")


def icon_counts(matrix: ConfusionMatrix, cases_each: Fraction) -> dict[str, int]:
    """Whole icons for each cell, and at least one unless it is empty. The largest absorbs the rounding."""
    exact = {cell: getattr(matrix, cell) / cases_each for cell in _ORDER}
    icons = {cell: max(int(round_half_up(share)), 1) if share else 0 for cell, share in exact.items()}
    largest = max(exact, key=exact.__getitem__)
    icons[largest] = max(1, icons[largest] + round(sum(exact.values())) - sum(icons.values()))
    return icons


def _rows(first: int, last: int) -> str:
    """A path through the icons from `first` up to `last`. Each dash of the path is one icon."""
    lines = []
    while first < last:
        row, column = divmod(first, ICONS_ACROSS)
        length = min(last - first, ICONS_ACROSS - column)
        x, y = ((place + 0.5) * ICON_PITCH for place in (column, row))
        lines.append(f"M{x} {y}h{(length - 1) * ICON_PITCH + 0.5}")
        first += length
    return "".join(lines)


def icon_array(matrix: ConfusionMatrix, lit: str | None = None) -> Markup:
    """Up to 1,000 icons, with a note of what one stands for."""
    cases_each = Count(max(Fraction(1), matrix.n / MOST_ICONS))
    paths, drawn = {}, 0
    for cell, icons in icon_counts(matrix, cases_each).items():
        paths[cell] = _rows(drawn, drawn + icons)
        drawn += icons
    return render(
        "counts/icons.svg",
        paths=paths,
        pitch=ICON_PITCH,
        cases_each=cases_each,
        too_rare=[cell.upper() for cell in _ORDER if 0 < getattr(matrix, cell) < cases_each],
        roles=roles(lit),
        cells=cells_in_words(matrix),
    )


def frequency_tree(matrix: ConfusionMatrix, lit: str | None = None) -> Markup:
    """Everyone, split by actual class and then by prediction."""
    return render("counts/tree.svg", matrix=matrix, roles=roles(lit), cells=cells_in_words(matrix))
