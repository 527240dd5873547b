name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm  # .ci/run installs Debian's packages, as root
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with: {fetch-depth: 0, persist-credentials: false}  # pip installs from this clone, which must not be shallow
      - uses: actions/setup-node@v5
        with: {node-version: "22"}
      - name: Trust the clone, which belongs to the runner's user
        run: git config --global --add safe.directory '*'
      - run: .ci/run
