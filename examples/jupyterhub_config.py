"""What the workbook adds to a JupyterHub's settings. Install prevlib where jupyterhub-singleuser is."""

c = get_config()  # noqa: F821

# At each start, bring the user's own copies of the lessons up to date. Their edits are kept.
c.Spawner.cmd = [
    "sh",
    "-c",
    'prevlib lab "$HOME/my-lessons" --copy-only; exec jupyterhub-singleuser "$@"',
    "sh",
]
c.Spawner.default_url = "/lab/tree/my-lessons/00_start_here.ipynb"
