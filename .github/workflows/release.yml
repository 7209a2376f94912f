# Builds and plays every archive, and publishes them as the release of a tag such as v0.1.0.
name: Release

on:
  push:
    tags: ["v*"]
  # A run by hand publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95.0"

jobs:
  app:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Hold the tag to the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[#@]//')"
      - run: scripts/build-app target/app
      - uses: actions/upload-artifact@v4
        with:
          name: app
          path: target/app

  archive:
    needs: app
    strategy:
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04, packages: qemu-user-static libc6-arm64-cross }
          - { target: x86_64-pc-windows-gnullvm, runner: ubuntu-24.04, packages: wine wine64 }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: runner.os == 'Linux'
        run: |
          python3 -m venv "$RUNNER_TEMP/zig"
          "$RUNNER_TEMP/zig/bin/pip" install cargo-zigbuild==0.24.1 ziglang==0.17.1
          echo "$RUNNER_TEMP/zig/bin" >> "$GITHUB_PATH"
      - if: matrix.packages
        run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends ${{ matrix.packages }}
      - uses: actions/download-artifact@v5
        with:
          name: app
          path: target/app
      - run: |
          archive=$(APP=target/app scripts/release ${{ matrix.target }})
          scripts/check-archives "$archive"
      - uses: actions/upload-artifact@v4
        with:
          name: yavali-${{ matrix.target }}
          path: target/archives/yavali-*

  publish:
    needs: archive
    if: github.event_name == 'push'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: yavali-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes yavali-*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
