"""The four cells, as a table, icons, a tree or a night of epochs."""
