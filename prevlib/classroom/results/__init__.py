"""The workbooks and pages that show a gradebook. Each can be deleted and written again."""
