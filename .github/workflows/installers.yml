name: Installers

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

env:
  ORT_DISABLE_TELEMETRY: '1'

defaults:
  run:
    shell: bash

jobs:
  installer:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-2022
            app: release/win-unpacked/Jianjin.exe
            installer: release/*.exe
          - os: macos-15
            app: release/mac-arm64/Jianjin.app/Contents/MacOS/Jianjin
            installer: release/*.dmg
          - os: ubuntu-22.04
            app: release/linux-unpacked/jianjin
            installer: release/*.AppImage
            display: xvfb-run --auto-servernum
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci

      - name: Fetch the Visual C++ runtime
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $vswhere = "${env:ProgramFiles(x86)}\Microsoft Visual Studio\Installer\vswhere.exe"
          $library = & $vswhere -latest -find 'VC\Redist\MSVC\*\x64\Microsoft.VC*.CRT\msvcp140_atomic_wait.dll' | Select-Object -Last 1
          if (-not $library) { throw 'Visual Studio has no redistributable runtime.' }
          New-Item -ItemType Directory release/vc-runtime
          Copy-Item "$(Split-Path $library)\*.dll" release/vc-runtime

      - run: npm run installer
      # The runner has that runtime installed, so the smoke test would pass without the app's own copy.
      - name: Check that the app carries the Visual C++ runtime
        if: runner.os == 'Windows'
        working-directory: release/win-unpacked/resources/app.asar.unpacked/node_modules/onnxruntime-node/bin/napi-v6/win32/x64
        run: ls msvcp140.dll msvcp140_1.dll msvcp140_atomic_wait.dll vcruntime140.dll vcruntime140_1.dll
      - name: Smoke-test the packaged app
        run: ${{ matrix.display }} npm run check:smoke
        env:
          JIANJIN_APP: ${{ matrix.app }}

      - uses: actions/upload-artifact@v4
        with:
          name: jianjin-${{ matrix.os }}
          path: ${{ matrix.installer }}
          if-no-files-found: error

  package:
    runs-on: ubuntu-22.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npm run check:install
