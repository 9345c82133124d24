name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
            command: .ci/run
          - os: macos-latest
            command: cargo test --workspace --locked
          - os: windows-latest
            command: cargo test --workspace --locked
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # .ci/distribute clones this checkout
      - if: matrix.command == '.ci/run'
        uses: actions/setup-node@v6
        with:
          node-version: 26
      # A fixed version: a newer clippy or a reworded compiler error must not break a fork.
      # One command a step, because PowerShell reports only the last one's failure.
      - run: rustup toolchain install 1.100.1 --profile minimal --component "clippy,rustfmt"
      - run: rustup default 1.100.1
      - run: ${{ matrix.command }}

      # What a learner types. .ci/run has done so already.
      - if: matrix.command != '.ci/run'
        run: cargo course start 2 "../my game"
      - if: matrix.command != '.ci/run'
        run: cargo course check 1 "../my game"
      - if: matrix.command != '.ci/run'
        run: cargo course play "../my game" --frames 60 --dump

      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: snapshots-${{ matrix.os }}
          path: |
            target/tmp/snapshot-diffs/
            **/*.snap.new*
          if-no-files-found: ignore
