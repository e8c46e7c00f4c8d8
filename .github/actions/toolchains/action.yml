name: Toolchains
description: Installs Rust and Node.js. The xtask installs the rest.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 22
    # A fixed version, so that a new lint cannot fail an old commit.
    - shell: bash
      run: |
        rustup toolchain install 1.95 --profile default --no-self-update
        rustup default 1.95
