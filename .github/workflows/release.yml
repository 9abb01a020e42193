# Builds the command and the wheel on each system. A tag also gets a draft release that holds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
          - { os: macos-latest, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: target/release/plankwalk${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: rustup update stable && rustup default stable

      - name: Build the command
        run: cargo build --locked --release -p plankwalk-cli
        env:
          # A pupil's computer may lack Microsoft's C runtime.
          CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      - name: Try the command
        run: |
          test "$("$PROGRAM" paths --to 6,6 --knight 3,3)" = 6
          "$PROGRAM" stress p1002 crates/plankwalk-cli/tests/learners/sources/pawn.py --cases 20
      - name: Pack the command
        run: |
          mkdir dist package
          cp "$PROGRAM" README.md LICENSE-MIT LICENSE-APACHE package
          if [ "$RUNNER_OS" = Windows ]; then
            (cd package && 7z a "../dist/plankwalk-$TARGET.zip" ./*)
          else
            tar -czf "dist/plankwalk-$TARGET.tar.gz" -C package .
          fi

      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          # On Linux this builds in a container, which must not meet the files built above.
          args: --release --out dist --target-dir target/wheel
          manylinux: auto
      - name: Try the wheel
        run: |
          python -m pip install dist/*.whl
          test "$(python -m plankwalk paths --to 6,6 --knight 3,3)" = 6

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY" --notes ""
        env:
          GH_TOKEN: ${{ github.token }}
