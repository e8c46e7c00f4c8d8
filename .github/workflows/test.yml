name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-24.04, task: test }
          - { system: windows-2025, task: check }
          - { system: macos-15, task: check }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchains
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask ${{ matrix.task }}
        env:
          FIREFOX: /usr/bin/firefox
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: failures-${{ matrix.system }}
          path: target/playwright
          if-no-files-found: ignore
