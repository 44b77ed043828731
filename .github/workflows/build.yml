# Tests on three systems. From main it publishes the page, and from a tag such as v0.1.0 the programs and wheels.
name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: cargo test --locked

  library:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          # The baseline is an earlier commit.
          fetch-depth: 0
      - run: .ci/rules-alone
      - run: .ci/semver

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup target add wasm32-unknown-unknown
      - run: cargo xtask web target/page
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/page

  publish-page:
    if: github.ref == 'refs/heads/main'
    needs: [test, page]
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  programs:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        # A program needs a C library as new as its builder's, so this Ubuntu is the oldest on offer.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup target add wasm32-unknown-unknown
      - if: runner.os == 'Linux'
        run: cargo xtask package dist
      - if: runner.os != 'Linux'
        run: |
          name=$(echo "coilfire-${GITHUB_REF_NAME#v}-$RUNNER_OS-$RUNNER_ARCH" | tr '[:upper:]' '[:lower:]')
          cargo install --locked --profile dist --no-track --path . --root "$name"
          cp LICENSE "$name"
          cargo xtask licences > "$name/third-party-licences.txt"
          cargo xtask web "$name/share/coilfire/page"
          mkdir dist
          tar -czf "dist/$name.tar.gz" "$name"
      - uses: actions/upload-artifact@v7
        with:
          name: programs-${{ matrix.os }}
          path: dist

  wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      # One wheel serves every Python from 3.10 on. On Linux it is built in a manylinux container.
      - uses: PyO3/maturin-action@v1
        with:
          args: --locked --manifest-path python/Cargo.toml --out dist
          manylinux: auto
      - uses: actions/upload-artifact@v7
        with:
          name: programs-wheel-${{ matrix.os }}
          path: dist

  publish-programs:
    needs: [test, library, programs, wheels]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: programs-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
