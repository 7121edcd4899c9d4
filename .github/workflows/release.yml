name: Test and release

on:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  run:
    name: ${{ matrix.name }}
    runs-on: ubuntu-24.04
    # The scripts install what they need from Debian, as root.
    container: rust:1.95-bookworm
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: tests
            command: tests/run
          - name: downloads
            command: release/build && release/check
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: actions/setup-go@v7
        with:
          go-version: stable
          cache: false
      - uses: actions/setup-dotnet@v6
        with:
          dotnet-version: 10.0.x
      - name: Get the tools that the image lacks
        run: |
          git config --global --add safe.directory "$PWD"
          apt-get update && apt-get install -y --no-install-recommends python3-venv
          GOBIN=/usr/local/bin go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
      - run: ${{ matrix.command }}
      - if: matrix.name == 'downloads'
        uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist

  release:
    if: github.ref_type == 'tag'
    needs: run
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
      - name: Check that the tag names this version
        run: test -f "lexicade-${GITHUB_REF_NAME#v}-firmware.tar.gz"
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
