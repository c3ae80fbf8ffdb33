name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v4
        with:
          # The install by git URL clones this checkout, which git refuses of a shallow one.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends grhino redis-server
      - run: bash .ci/run
        env:
          # The runner has its own Chromium and Firefox.
          FIREFOX: /usr/bin/firefox
