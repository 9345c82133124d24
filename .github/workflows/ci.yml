name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.os }}, Rust ${{ matrix.rust }}
    strategy:
      fail-fast: false
      matrix:
        # Fixed versions: a newer clippy or a reworded compiler error must not break a fork.
        include:
          - os: ubuntu-latest
            rust: 1.95.0
            command: .ci/run
          - os: ubuntu-latest
            rust: 1.88.0 # the oldest that the manifests allow
            command: cargo test --workspace --locked
          - os: macos-latest
            rust: 1.95.0
            command: cargo test --workspace --locked
          - os: windows-latest
            rust: 1.95.0
            command: cargo test --workspace --locked
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # .ci/distribute clones this checkout
      # One command a step, because PowerShell reports only the last one's failure.
      - run: rustup toolchain install ${{ matrix.rust }} --profile minimal --component "clippy,rustfmt"
      - run: rustup default ${{ matrix.rust }}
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
          name: snapshots-${{ matrix.os }}-${{ matrix.rust }}
          path: |
            target/tmp/snapshot-diffs/
            **/*.snap.new*
          if-no-files-found: ignore
