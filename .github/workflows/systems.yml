# The start and the tests on each system that learners use. The other checks are in .ci/run.
name: Systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, macos-15-intel, ubuntu-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    defaults:
      run:
        working-directory: José B
    steps:
      - uses: actions/checkout@v5
        with:
          # Learners' folders have accents and spaces.
          path: José B
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Set up as a learner does
        run: python start.py --copy-only
      - name: Test
        run: python start.py test -m "slow or not slow"
        env:
          # With CI set, the tests that need Chromium fail without it. Here they are skipped.
          CI: ""
