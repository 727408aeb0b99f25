name: Test and package

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install Qt's libraries, makeself and WebKit
        if: runner.os == 'Linux'
        run: |
          sudo python3 -B -c "from qt_libraries import ensure_qt_libraries; ensure_qt_libraries(window=True)"
          sudo apt-get install -y makeself webkit2gtk-driver xvfb
        working-directory: scripts
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --no-progress -y
      - run: python scripts/check.py
      - run: python scripts/package.py
      - uses: actions/upload-artifact@v7
        with:
          name: rivercross-${{ matrix.os }}
          path: dist/*
          if-no-files-found: error
