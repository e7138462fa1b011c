# Publishes the browser edition on GitHub Pages. See docs/browser.md.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    # In a repository where Pages is off, a push builds nothing and fails nothing.
    if: github.event.repository.has_pages || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - name: Build, with every students' copy in assignments/
        run: |
          shopt -s nullglob
          files=(assignments/*.toml)
          for file in "${files[@]}"; do
            # A tutor's own file would be issued here, and its secret lost with this machine.
            grep -q '^issued = ' "$file" || { echo "::error::$file holds answers. Put the copy from prevlib issue there."; exit 1; }
          done
          python start.py site site "${files[@]/#/--assignment=}"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
