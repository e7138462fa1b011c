"""Reading and writing tables: text, workbooks, Parquet and data frames.

`grids.read_grids` gives every cell of a small file, and needs no NumPy. `opening.find_table` gives chosen
columns of a file of any size, a block at a time, with any pivot table in long form. `writing` makes CSV files
and workbooks.
"""
