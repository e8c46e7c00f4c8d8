name: Toolchains
description: Installs Rust and Node.js. The xtask installs the rest.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 22
    # The oldest Rust that Cargo.toml allows, which tests that claim, and keeps a new lint from failing an old commit.
    - shell: bash
      run: |
        version=$(sed -n 's/^rust-version = "\(.*\)".*/\1/p' Cargo.toml)
        rustup toolchain install "$version" --profile default --no-self-update
        rustup default "$version"
