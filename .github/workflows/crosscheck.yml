name: crosscheck

on:
  push:
  pull_request:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # The corpus and a fixed seed, so that the result depends only on the commit.
  regression:
    if: github.event_name == 'push' || github.event_name == 'pull_request'
    runs-on: ubuntu-24.04
    container: gcc:16
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: lukka/get-cmake@latest
        with:
          cmakeVersion: "~4.4.0"
      - name: Run the property suites
        run: scripts/test -L properties
      - name: Replay the corpus
        run: scripts/run replay --junit reports/replay.xml
      - name: Search with a fixed seed
        run: scripts/run check --seed 1 --cases 20000 --junit reports/check.xml --html reports/check.html
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: reports
          path: reports

  # The run's id is a fresh seed that all its shards share.
  nightly:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    container: gcc:16
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - uses: lukka/get-cmake@latest
        with:
          cmakeVersion: "~4.4.0"
      - name: Search for 20 minutes a problem
        run: >-
          scripts/run check --seed "$GITHUB_RUN_ID" --time 1200 --shrink-time 120
          --shard ${{ matrix.shard }}/4 --junit found/check.xml --html found/check.html
      - name: Collect the new cases
        if: ${{ !cancelled() }}
        run: |
          mkdir -p found
          git -c safe.directory="$PWD" ls-files -z --others corpus | xargs -0 -r cp --parents -t found
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: found
