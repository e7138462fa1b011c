"""The course in JupyterLab: the learner's copies of the lessons, and the extension that wakes them."""
