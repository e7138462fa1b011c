"""The colours of every picture, from Okabe and Ito's colour-blind-safe set."""

INK = "#1f2933"
QUIET = "#52606d"
RULE = "#cbd2d9"
BLUE = "#0072b2"
VERMILION = "#c84f00"
AMBER = "#e69f00"
GREY = "#a3adb8"
# The cells own the four colours above, so lines and bars that show measures take these.
GREEN = "#007a5a"
PALE_GREEN = "#bfe5d8"
PURPLE = "#9c4a7c"

CELL_COLOURS = {"tp": BLUE, "fn": VERMILION, "fp": AMBER, "tn": GREY}
CELL_TINTS = {"tp": "#d6eaf6", "fn": "#fadfd0", "fp": "#fcefd0", "tn": "#eceff2"}
