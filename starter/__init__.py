"""What start.py needs to set up the workbook. It uses the standard library and pip alone."""
