"""The browser edition: the same lessons, package and extension, as plain files on JupyterLite and Pyodide."""
