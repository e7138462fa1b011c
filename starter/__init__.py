"""What start.py needs to set up the workbook. It needs no package but pip."""
