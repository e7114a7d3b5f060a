name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      # Each make target installs the other packages that it needs.
      - name: Install make and git
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      # The checkout belongs to another user, and test-packages clones it.
      - run: git config --global --add safe.directory "*"
      - run: make test
      - run: make lint
      - run: make test-packages
      - run: make dist
      - uses: actions/upload-artifact@v4
        with:
          name: benares
          path: build/dist/
          if-no-files-found: error
