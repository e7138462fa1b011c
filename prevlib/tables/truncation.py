"""Tables that R or Python printed with rows left out. The first and last rows are not a sample."""

import re

from prevlib.core.errors import InputError, quoted

# The sign is at the foot of a printout, or between its first rows and its last.
_NEAR_AN_END = 2**16
_SIGN = re.compile(
    r"""\n\ *+(
        \#.{0,12}\ [\d,]++\ more\ rows?\b.*+                              # a tibble
      | \[\ reached\ .{0,20}max\.print.*+                                 # R's data frames and matrices
      | ---(?=\ *+\n\ *+\d++:)                                            # a data.table
      | [\ \t,;|│]*+(?:\.\.\ ++)?(?:(?:\.{3,}+|…++)[\ \t,;|┆│]*+){2,}+    # pandas and Polars
      | only\ showing\ top\ \d++\ rows?                                   # Spark
    )\ *+(?=\n)""",
    re.VERBOSE,
)


def check_whole(name: str, lines: bytes) -> None:
    """Refuse a printout that says it has left rows out."""
    for end in (lines[:_NEAR_AN_END], lines[-_NEAR_AN_END:]):
        if sign := _SIGN.search(end.decode(errors="replace")):
            raise InputError(
                f"{name} is a printout with rows left out, as its line {quoted(sign[1].strip(), 80)} shows. "
                "Save the whole table: with write.csv in R, or to_csv in pandas."
            )
