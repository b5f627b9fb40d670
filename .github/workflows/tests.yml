name: Tests and builds

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: .ci/run

  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
        exclude: [{ os: ubuntu-latest, python: "3.11" }] # `checks` covers it
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install -e ".[test]"
      - run: python -m pytest

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build runs only where the C library is at least as new as the builder's.
          - { os: ubuntu-22.04, program: dist/Sandbar/Sandbar }
          - { os: windows-latest, program: dist/Sandbar/sandbar-cli.exe }
          - { os: macos-latest, program: dist/Sandbar.app/Contents/MacOS/Sandbar }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - if: runner.os == 'Windows'
        run: |
          choco install nsis --no-progress
          printf '%s\n' 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
      - run: python -m pip install -e ".[app,speech]"
      - run: python -m tools.release
      - name: The built app draws a saved game
        run: ${{ matrix.program }} picture tests/data/formats/save-1-pirates.sandbar --out table.png
      - uses: actions/upload-artifact@v4
        with:
          name: Sandbar-${{ runner.os }}
          path: dist/Sandbar-*
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [checks, tests, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" Sandbar-* --title "Sandbar $GITHUB_REF_NAME" --notes ""
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
