"""Every question that the course can ask."""
