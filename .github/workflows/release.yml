# While there are changesets, keeps a pull request with the next versions open. Merging it publishes them.
name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write
  # Trusted publishing: npm takes this job's identity in place of a token. CONTRIBUTING.md has the set-up.
  id-token: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      # pnpm publishes through npm, which has trusted publishing from 11.5.1.
      - run: npm install --global npm@11
      - run: pnpm install --frozen-lockfile
      - uses: changesets/action@v1
        with:
          publish: pnpm run workspace:release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
