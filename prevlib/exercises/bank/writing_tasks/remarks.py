"""The closing remarks that the solutions of writing tasks share."""

TABLE_FIRST = (
    "Work out the figures first. Numbers of cases are more convincing than words such as “good” or “poor”."
)
READER_FIRST = "Say what it means for the reader's decision first, and give the figure that shows it."
