name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      SIXFOLD_PYTHON: ${{ github.workspace }}/../pytorch/bin/python
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
      - name: Install PyTorch without CUDA
        run: |
          python3 -m venv ../pytorch
          "$SIXFOLD_PYTHON" -m pip install --quiet 'torch>=2.9' numpy --index-url https://download.pytorch.org/whl/cpu
      - run: ./build.sh test
      - name: Pack the page and the site
        run: |
          mkdir downloads
          cp dist/sixfold.html downloads
          cd dist && zip -r ../downloads/sixfold-site.zip site
      - uses: actions/upload-artifact@v4
        with:
          name: sixfold-web
          path: downloads
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The older the system that links it, the more systems the program starts on.
          - { system: linux, os: ubuntu-22.04 }
          - { system: macos, os: macos-latest }
          # So that it needs no Visual C++ runtime.
          - { system: windows, os: windows-latest, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: matrix.system == 'linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2-dev
      - run: cargo build --locked --release
        env:
          RUSTFLAGS: ${{ matrix.flags }}
      - run: src/platform/native/pack.sh ${{ matrix.system }} target/release downloads
      - uses: actions/upload-artifact@v4
        with:
          name: sixfold-${{ matrix.system }}
          path: downloads

  release:
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: sixfold-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes sixfold*
        env:
          GH_TOKEN: ${{ github.token }}

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
