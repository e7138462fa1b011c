"""The closing remarks that the solutions of writing tasks share."""

TABLE_FIRST = "Work out the figures first. An answer persuades with counts of cases, and not with adjectives."
READER_FIRST = "Say what it means for the reader's decision first, and give the figure that shows it."
