# Builds the release archives, and keeps them as an artifact. It has been checked with actionlint, and not yet run.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95.0"

jobs:
  build:
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old system, since a library needs the C library that it was built with, or a later one.
          - { platform: linux-x64, runner: ubuntu-22.04, targets: x86_64-unknown-linux-gnu }
          - { platform: linux-arm64, runner: ubuntu-22.04-arm, targets: aarch64-unknown-linux-gnu }
          - { platform: windows-x64, runner: windows-2022, targets: x86_64-pc-windows-msvc }
          - { platform: macos, runner: macos-15, targets: "aarch64-apple-darwin,x86_64-apple-darwin" }
          - { platform: ios, runner: macos-15, targets: aarch64-apple-ios }
          - { platform: android-arm64, runner: ubuntu-24.04, targets: aarch64-linux-android }
          - { platform: android-armv7, runner: ubuntu-24.04, targets: armv7-linux-androideabi }
          - { platform: web, runner: ubuntu-24.04, targets: wasm32-unknown-emscripten }
    steps:
      - name: Keep the line ends
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - name: Install Rust
        env:
          TARGETS: ${{ matrix.targets }}
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGETS"
      - name: Install Emscripten
        if: matrix.platform == 'web'
        run: |
          git clone --depth 1 https://github.com/emscripten-core/emsdk "$RUNNER_TEMP/emsdk"
          "$RUNNER_TEMP/emsdk/emsdk" install 4.0.20
          "$RUNNER_TEMP/emsdk/emsdk" activate 4.0.20
          echo "$RUNNER_TEMP/emsdk/upstream/emscripten" >>"$GITHUB_PATH"
      - name: Build, and run the selftest where it can run
        env:
          PLATFORM: ${{ matrix.platform }}
        run: packaging/release build "$PLATFORM"
      - uses: actions/upload-artifact@v4
        with:
          name: parts-${{ matrix.platform }}
          path: target/parts
          if-no-files-found: error
          retention-days: 1

  # Godot loads a library for each processor, and the job above builds only that of its runner.
  godot-intel-mac:
    runs-on: macos-15-intel
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: packaging/release build macos godot
      - uses: actions/upload-artifact@v4
        with:
          name: parts-godot-intel-mac
          path: target/parts
          if-no-files-found: error
          retention-days: 1

  pack:
    needs: [build, godot-intel-mac]
    runs-on: ubuntu-22.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-dotnet@v5
        with:
          dotnet-version: "8.0.x"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v5
        with:
          pattern: parts-*
          merge-multiple: true
          path: target/parts
      - run: packaging/release pack
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: target/archives
          if-no-files-found: error
