"""What `classroom.spreadsheets` imports, until it reads with `prevlib.tables`."""

from prevlib.tables.workbooks import open_workbook as opened

__all__ = ["opened"]
