"""An assessment in words, tables and charts: as text, JSON or a web page."""
